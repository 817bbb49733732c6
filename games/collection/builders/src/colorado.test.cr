game Colorado extends "colorado.rs";

test "The deal has its published shape" {
    dealt stock = "-75", hand = "1", rising = "Ace *4", falling = "King *4", tableau = "1 *20";
}

test "Deal 100059 is won" {
    deal 100059;
    play "tableau[4] > rising[1]", "tableau[5] > falling[2]", "tableau[11] > rising[1]", "tableau[16] > rising[3]",
        "tableau[19] > rising[3]", "click stock", "hand > tableau[5]", "click stock", "hand > tableau[7]",
        "click stock", "hand > tableau[2]", "click stock", "hand > tableau[12]", "click stock", "hand > rising[3]",
        "tableau[3] > rising[3]", "click stock", "hand > rising[0]", "click stock", "hand > tableau[8]", "click stock",
        "hand > tableau[5]", "click stock", "hand > tableau[2]", "click stock", "hand > tableau[4]", "click stock",
        "hand > tableau[4]", "click stock", "hand > falling[1]", "tableau[15] > falling[1]", "tableau[9] > falling[1]",
        "click stock", "hand > tableau[17]", "click stock", "hand > rising[2]", "tableau[0] > rising[2]", "click stock",
        "hand > tableau[5]", "click stock", "hand > tableau[10]", "click stock", "hand > tableau[4]", "click stock",
        "hand > falling[3]", "tableau[6] > falling[3]", "tableau[7] > falling[3]", "click stock", "hand > tableau[5]",
        "click stock", "hand > rising[2]", "click stock", "hand > tableau[8]", "click stock", "hand > tableau[5]",
        "click stock", "hand > falling[2]", "click stock", "hand > rising[2]", "click stock", "hand > tableau[13]",
        "click stock", "hand > falling[3]", "click stock", "hand > tableau[0]", "click stock", "hand > rising[3]",
        "click stock", "hand > tableau[18]", "click stock", "hand > rising[1]", "tableau[13] > rising[1]",
        "tableau[13] > rising[1]", "click stock", "hand > tableau[0]", "click stock", "hand > tableau[0]",
        "tableau[5] > rising[1]", "click stock", "hand > tableau[5]", "click stock", "hand > falling[1]", "click stock",
        "hand > tableau[5]", "click stock", "hand > tableau[5]", "click stock", "hand > rising[0]",
        "tableau[1] > rising[0]", "tableau[8] > rising[0]", "tableau[8] > rising[2]", "tableau[8] > falling[1]",
        "click stock", "hand > tableau[7]", "click stock", "hand > tableau[1]", "click stock", "hand > falling[1]",
        "tableau[1] > falling[1]", "click stock", "hand > tableau[5]", "click stock", "hand > tableau[10]",
        "click stock", "hand > tableau[1]", "click stock", "hand > rising[2]", "click stock", "hand > falling[0]",
        "tableau[14] > falling[0]", "click stock", "hand > tableau[10]", "tableau[2] > falling[0]", "click stock",
        "hand > tableau[2]", "click stock", "hand > falling[0]", "click stock", "hand > rising[3]", "click stock",
        "hand > rising[3]", "click stock", "hand > falling[1]", "click stock", "hand > tableau[12]", "click stock",
        "hand > rising[2]", "click stock", "hand > tableau[3]", "click stock", "hand > falling[3]", "click stock",
        "hand > tableau[6]", "click stock", "hand > tableau[3]", "click stock", "hand > rising[0]", "click stock",
        "tableau[1] > rising[0]", "tableau[5] > rising[0]", "tableau[2] > rising[0]", "tableau[5] > rising[3]",
        "tableau[5] > rising[2]", "tableau[5] > falling[0]", "click stock", "hand > rising[0]", "click stock",
        "hand > tableau[0]", "click stock", "hand > tableau[5]", "click stock", "hand > tableau[3]", "click stock",
        "hand > tableau[6]", "click stock", "hand > tableau[5]", "click stock", "hand > rising[0]",
        "tableau[4] > rising[0]", "click stock", "hand > rising[3]", "tableau[12] > rising[3]",
        "tableau[4] > falling[3]", "click stock", "hand > tableau[2]", "click stock", "hand > tableau[7]",
        "tableau[4] > falling[0]", "click stock", "hand > tableau[5]", "click stock", "hand > tableau[12]",
        "click stock", "hand > falling[1]", "tableau[10] > falling[1]", "tableau[0] > falling[1]", "click stock",
        "hand > rising[3]", "click stock", "hand > falling[0]", "click stock", "hand > rising[2]",
        "tableau[10] > rising[2]", "tableau[17] > rising[2]", "tableau[17] > rising[1]", "tableau[3] > rising[1]",
        "tableau[18] > rising[1]", "tableau[6] > rising[1]", "tableau[2] > rising[1]", "tableau[18] > falling[3]",
        "tableau[2] > falling[0]", "tableau[10] > falling[0]", "tableau[7] > falling[0]", "tableau[12] > falling[0]",
        "tableau[10] > falling[3]", "tableau[7] > falling[3]", "tableau[12] > falling[3]", "tableau[12] > falling[2]",
        "tableau[2] > falling[2]", "tableau[6] > falling[2]", "tableau[4] > falling[2]", "tableau[5] > falling[2]",
        "tableau[3] > falling[2]", "tableau[7] > falling[2]", "tableau[1] > falling[2]", "tableau[0] > falling[2]",
        "tableau[0] > falling[3]", "tableau[0] > rising[3]", "tableau[3] > rising[2]", "tableau[5] > falling[3]",
        "tableau[5] > falling[1]", "tableau[5] > falling[2]", "tableau[5] > rising[0]", "tableau[5] > rising[1]",
        "tableau[5] > falling[0]";
    expect status = won;
}
