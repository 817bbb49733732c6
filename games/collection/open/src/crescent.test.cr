game Crescent extends "crescent.rs";

test "The deal has its published shape" {
    dealt rising = "Ace *4", falling = "King *4", tableau = "6 *16";
}

test "Deal 100049 is won" {
    deal 100049;
    play "tableau[13] > rising[0]", "tableau[12] > rising[0]", "tableau[11] > rising[0]", "tableau[3] > rising[3]",
        "tableau[0] > rising[1]", "tableau[6] > tableau[7]", "tableau[6] > tableau[0]", "tableau[10] > tableau[9]",
        "tableau[6] > tableau[1]", "tableau[12] > tableau[0]", "tableau[2] > tableau[0]", "tableau[2] > falling[0]",
        "tableau[14] > falling[0]", "tableau[8] > tableau[2]", "tableau[15] > tableau[14]", "tableau[15] > rising[0]",
        "tableau[8] > tableau[5]", "tableau[8] > falling[3]", "tableau[8] > rising[1]", "tableau[0] > tableau[8]",
        "tableau[0] > tableau[8]", "tableau[4] > falling[3]", "tableau[4] > rising[0]", "tableau[4] > falling[0]",
        "tableau[0] > falling[3]", "tableau[8] > falling[3]", "tableau[8] > falling[3]", "tableau[8] > falling[3]",
        "tableau[8] > falling[3]", "press Redeal", "tableau[11] > rising[3]", "tableau[9] > rising[0]",
        "tableau[7] > rising[1]", "tableau[0] > rising[1]", "tableau[2] > rising[1]", "tableau[15] > falling[0]",
        "tableau[13] > tableau[12]", "tableau[11] > tableau[12]", "tableau[4] > tableau[7]", "tableau[10] > falling[2]",
        "tableau[2] > falling[2]", "tableau[2] > falling[2]", "tableau[2] > rising[1]", "tableau[14] > rising[1]",
        "tableau[0] > rising[1]", "tableau[0] > rising[3]", "tableau[3] > rising[3]", "tableau[4] > falling[2]",
        "press Redeal", "press Redeal", "tableau[5] > rising[1]", "tableau[1] > rising[0]", "tableau[1] > rising[1]",
        "tableau[1] > rising[0]", "tableau[15] > falling[0]", "tableau[15] > rising[0]", "tableau[12] > rising[1]",
        "tableau[14] > rising[1]", "tableau[11] > rising[3]", "tableau[7] > falling[2]", "tableau[12] > tableau[7]",
        "tableau[12] > rising[0]", "tableau[10] > tableau[9]", "tableau[10] > rising[0]", "tableau[11] > tableau[10]",
        "tableau[3] > tableau[11]", "tableau[3] > tableau[1]", "tableau[5] > tableau[3]", "tableau[5] > falling[2]",
        "tableau[1] > falling[2]", "tableau[1] > falling[2]", "tableau[1] > tableau[15]", "tableau[1] > tableau[10]",
        "tableau[12] > falling[1]", "tableau[12] > falling[1]", "tableau[11] > tableau[12]",
        "tableau[11] > tableau[12]", "tableau[14] > tableau[1]", "tableau[4] > tableau[1]", "tableau[13] > tableau[1]",
        "tableau[13] > tableau[12]", "tableau[2] > tableau[1]", "tableau[0] > falling[0]", "tableau[0] > rising[2]",
        "tableau[13] > rising[2]", "tableau[15] > tableau[13]", "rising[3] > falling[0]", "tableau[3] > falling[0]",
        "tableau[3] > falling[0]", "tableau[9] > falling[0]", "tableau[9] > falling[0]", "tableau[9] > rising[2]",
        "falling[2] > rising[2]", "falling[2] > rising[2]", "falling[2] > rising[2]", "falling[2] > rising[2]",
        "falling[2] > rising[2]", "falling[2] > rising[2]", "tableau[6] > rising[2]", "tableau[6] > tableau[10]",
        "tableau[6] > tableau[5]", "tableau[7] > tableau[5]", "tableau[7] > tableau[10]", "tableau[7] > falling[2]",
        "tableau[7] > falling[2]", "tableau[7] > falling[2]", "tableau[7] > rising[3]", "tableau[9] > rising[3]",
        "tableau[9] > rising[3]", "tableau[9] > falling[1]", "tableau[1] > rising[3]", "tableau[1] > rising[3]",
        "tableau[1] > rising[3]", "tableau[1] > rising[3]", "tableau[1] > rising[3]", "tableau[7] > falling[3]",
        "tableau[12] > falling[3]", "tableau[12] > falling[3]", "tableau[12] > falling[3]", "tableau[12] > falling[3]",
        "tableau[15] > falling[2]", "tableau[13] > falling[2]", "tableau[13] > falling[2]", "tableau[5] > tableau[10]",
        "tableau[5] > tableau[10]", "tableau[5] > tableau[10]", "tableau[5] > falling[1]", "tableau[5] > rising[2]",
        "tableau[5] > falling[2]", "tableau[9] > falling[2]", "tableau[3] > falling[2]", "tableau[14] > falling[2]",
        "tableau[14] > rising[2]", "tableau[14] > falling[0]", "tableau[10] > falling[1]", "tableau[10] > falling[1]",
        "tableau[10] > falling[1]", "tableau[10] > falling[1]", "tableau[10] > falling[1]", "tableau[10] > falling[1]",
        "tableau[10] > falling[1]", "tableau[10] > falling[1]", "tableau[10] > rising[0]";
    expect status = won;
}
