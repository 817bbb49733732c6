game SlyFox extends "sly_fox.rs";

test "The deal has its published shape" {
    dealt stock = "-75 1", rising = "Ace *4", falling = "King *4", tableau = "1 *20";
}

test "Deal 100007 is won" {
    deal 100007;
    play "tableau[2] > rising[0]", "tableau[5] > rising[1]", "tableau[7] > rising[0]", "stock > rising[1]",
        "tableau[14] > falling[1]", "stock > falling[1]", "tableau[18] > rising[3]", "tableau[0] > rising[3]",
        "tableau[19] > rising[1]", "tableau[10] > rising[0]", "stock > falling[0]", "tableau[9] > falling[0]",
        "tableau[2] > falling[0]", "stock > rising[0]", "tableau[1] > falling[1]", "stock > rising[1]",
        "tableau[0] > rising[1]", "stock > rising[2]", "tableau[1] > rising[1]", "stock > rising[2]",
        "tableau[17] > rising[0]", "tableau[9] > rising[0]", "stock > tableau[19]", "stock > tableau[16]",
        "stock > rising[2]", "stock > falling[3]", "stock > rising[2]", "stock > tableau[16]", "stock > tableau[18]",
        "stock > rising[3]", "stock > tableau[8]", "stock > tableau[7]", "stock > tableau[3]", "stock > tableau[2]",
        "stock > tableau[9]", "stock > falling[3]", "stock > tableau[3]", "stock > tableau[12]", "stock > tableau[11]",
        "stock > tableau[12]", "stock > rising[3]", "stock > tableau[9]", "stock > tableau[6]", "stock > tableau[15]",
        "stock > tableau[11]", "stock > tableau[2]", "stock > tableau[18]", "stock > falling[2]", "stock > tableau[9]",
        "tableau[8] > falling[2]", "tableau[4] > rising[2]", "tableau[13] > falling[3]", "tableau[1] > falling[3]",
        "tableau[3] > falling[2]", "tableau[8] > falling[2]", "tableau[3] > falling[2]", "tableau[3] > rising[2]",
        "tableau[16] > falling[3]", "stock > falling[3]", "tableau[7] > falling[3]", "tableau[17] > falling[3]",
        "tableau[15] > falling[3]", "stock > tableau[0]", "stock > tableau[9]", "stock > falling[1]",
        "stock > rising[1]", "stock > tableau[6]", "stock > tableau[16]", "stock > tableau[7]", "stock > tableau[19]",
        "stock > tableau[18]", "stock > tableau[5]", "stock > falling[0]", "stock > falling[0]", "stock > tableau[5]",
        "stock > tableau[14]", "stock > tableau[1]", "stock > rising[0]", "stock > tableau[1]", "stock > tableau[7]",
        "stock > tableau[9]", "stock > falling[1]", "stock > tableau[1]", "stock > rising[1]", "stock > tableau[1]",
        "stock > falling[3]", "stock > rising[0]", "stock > tableau[0]", "tableau[19] > falling[3]",
        "tableau[12] > rising[0]", "tableau[0] > rising[0]", "tableau[19] > rising[0]", "tableau[12] > rising[2]",
        "tableau[12] > rising[3]", "tableau[16] > rising[3]", "tableau[16] > falling[0]", "tableau[16] > falling[2]",
        "tableau[9] > falling[0]", "tableau[9] > rising[3]", "tableau[19] > rising[3]", "tableau[0] > falling[0]",
        "tableau[6] > falling[0]", "tableau[6] > rising[1]", "tableau[6] > falling[2]", "tableau[0] > falling[2]",
        "tableau[7] > falling[2]", "tableau[11] > falling[2]", "tableau[1] > falling[2]", "tableau[7] > falling[1]",
        "tableau[5] > rising[3]", "tableau[11] > rising[3]", "tableau[9] > falling[1]", "tableau[1] > falling[1]",
        "tableau[5] > falling[1]", "tableau[11] > falling[1]", "tableau[5] > rising[2]", "tableau[15] > rising[2]",
        "tableau[10] > rising[2]", "tableau[14] > rising[2]", "tableau[14] > rising[1]", "tableau[18] > rising[1]",
        "tableau[18] > rising[3]", "tableau[18] > falling[1]", "tableau[18] > falling[0]", "tableau[2] > falling[0]",
        "tableau[1] > rising[2]", "tableau[1] > rising[1]", "tableau[2] > falling[1]", "tableau[2] > falling[3]",
        "tableau[7] > rising[3]", "tableau[9] > rising[0]", "tableau[9] > falling[2]", "tableau[9] > falling[0]";
    expect status = won;
}
