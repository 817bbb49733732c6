game GermanPatience extends "german_patience.rs";

test "The deal has its published shape" {
    dealt stock = "-95", waste = "1", tableau = "1 *8";
}

test "Deal 100038 is won" {
    deal 100038;
    play "tableau[6] > tableau[2]", "tableau[1] > tableau[2]", "waste > tableau[1]", "tableau[5] > tableau[1]",
        "tableau[7] > tableau[1]", "click stock", "click stock", "click stock", "click stock",
        "tableau[3] > tableau[0]", "waste > tableau[0]", "click stock", "click stock", "waste > tableau[2]",
        "tableau[4] > tableau[2]", "click stock", "waste > tableau[0]", "click stock", "click stock",
        "waste > tableau[1]", "click stock", "waste > tableau[2]", "waste > tableau[3]", "waste > tableau[4]",
        "tableau[2] > tableau[4]", "tableau[2] > tableau[5]", "tableau[2] > tableau[1]", "tableau[5] > tableau[1]",
        "click stock", "waste > tableau[1]", "waste > tableau[5]", "tableau[1] > tableau[5]", "waste > tableau[6]",
        "waste > tableau[3]", "click stock", "click stock", "click stock", "click stock", "waste > tableau[1]",
        "click stock", "click stock", "waste > tableau[0]", "tableau[6] > tableau[0]", "click stock", "click stock",
        "click stock", "waste > tableau[1]", "tableau[3] > tableau[6]", "tableau[3] > tableau[1]", "click stock",
        "click stock", "waste > tableau[2]", "tableau[4] > tableau[3]", "tableau[4] > tableau[2]",
        "tableau[3] > tableau[2]", "click stock", "click stock", "waste > tableau[5]", "tableau[1] > tableau[5]",
        "tableau[1] > tableau[2]", "tableau[1] > tableau[3]", "click stock", "tableau[2] > tableau[3]",
        "waste > tableau[4]", "tableau[2] > tableau[1]", "tableau[3] > tableau[1]", "tableau[3] > tableau[2]",
        "waste > tableau[3]", "tableau[4] > tableau[3]", "tableau[5] > tableau[1]", "tableau[6] > tableau[1]",
        "tableau[5] > tableau[2]", "tableau[5] > tableau[4]", "tableau[5] > tableau[3]", "tableau[4] > tableau[3]",
        "click stock", "waste > tableau[1]", "waste > tableau[4]", "waste > tableau[5]", "click stock", "click stock",
        "click stock", "click stock", "waste > tableau[0]", "tableau[4] > tableau[0]", "click stock", "click stock",
        "waste > tableau[4]", "waste > tableau[6]", "click stock", "waste > tableau[6]", "tableau[1] > tableau[5]",
        "click stock", "waste > tableau[1]", "click stock", "waste > tableau[2]", "waste > tableau[2]", "click stock",
        "tableau[1] > tableau[2]", "waste > tableau[7]", "tableau[4] > tableau[7]", "waste > tableau[7]", "click stock",
        "tableau[5] > tableau[1]", "click stock", "click stock", "waste > tableau[5]", "waste > tableau[1]",
        "click stock", "click stock", "waste > tableau[2]", "click stock", "click stock", "click stock",
        "waste > tableau[3]", "click stock", "waste > tableau[2]", "waste > tableau[4]", "waste > tableau[5]",
        "tableau[6] > tableau[2]", "click stock", "waste > tableau[7]", "click stock", "waste > tableau[0]",
        "click stock", "waste > tableau[4]", "tableau[6] > tableau[5]", "waste > tableau[6]", "waste > tableau[5]",
        "waste > tableau[0]", "click stock", "waste > tableau[5]", "tableau[6] > tableau[5]", "click stock",
        "waste > tableau[4]", "click stock", "click stock", "waste > tableau[7]", "click stock", "click stock",
        "waste > tableau[5]", "waste > tableau[6]", "waste > tableau[5]", "waste > tableau[6]", "waste > tableau[5]",
        "waste > tableau[7]", "click stock", "click stock", "click stock", "click stock", "waste > tableau[3]",
        "click stock", "waste > tableau[0]", "click stock", "click stock", "waste > tableau[1]", "click stock",
        "waste > tableau[6]", "click stock", "waste > tableau[6]", "click stock", "waste > tableau[4]", "click stock",
        "waste > tableau[4]", "click stock", "click stock", "waste > tableau[6]", "waste > tableau[6]", "click stock",
        "waste > tableau[6]", "waste > tableau[6]", "click stock", "waste > tableau[5]", "waste > tableau[5]",
        "tableau[6] > tableau[5]", "click stock", "waste > tableau[4]", "click stock", "click stock", "click stock",
        "waste > tableau[7]", "waste > tableau[6]", "click stock", "waste > tableau[4]", "click stock",
        "waste > tableau[4]", "click stock", "waste > tableau[4]", "click stock", "waste > tableau[6]",
        "tableau[7] > tableau[6]", "click stock", "waste > tableau[6]", "tableau[7] > tableau[3]", "waste > tableau[3]",
        "tableau[1] > tableau[6]", "tableau[1] > tableau[3]", "tableau[6] > tableau[3]", "click stock", "click stock",
        "tableau[6] > tableau[1]", "tableau[3] > tableau[1]", "tableau[3] > tableau[6]", "click stock",
        "tableau[0] > tableau[4]", "click stock", "click stock", "click stock", "waste > tableau[0]",
        "waste > tableau[6]", "click stock", "waste > tableau[6]", "click stock", "waste > tableau[4]", "click stock",
        "click stock", "waste > tableau[3]", "click stock", "waste > tableau[7]", "click stock", "waste > tableau[0]",
        "tableau[1] > tableau[3]", "tableau[2] > tableau[3]", "click stock", "waste > tableau[3]", "click stock",
        "waste > tableau[7]", "click stock", "waste > tableau[7]", "tableau[2] > tableau[7]", "click stock",
        "waste > tableau[7]", "click stock", "waste > tableau[7]", "waste > tableau[7]", "waste > tableau[7]",
        "waste > tableau[1]", "waste > tableau[4]", "waste > tableau[2]", "waste > tableau[4]", "waste > tableau[0]",
        "waste > tableau[3]", "waste > tableau[2]";
    expect status = won;
}
