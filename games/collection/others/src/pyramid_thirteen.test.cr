game PyramidThirteen extends "pyramid_thirteen.rs";

test "The deal has its published shape" {
    dealt stock = "-22 1", waste = "1", pyramid = "-1 *21 | 1 *7";
}

test "Deal 100006 is won" {
    deal 100006;
    play "pyramid[21] > stock", "pyramid[24] > pyramid[27]", "pyramid[23] > pyramid[26]", "waste > pyramid[17]",
        "click stock", "click stock", "click stock", "click stock", "pyramid[25] > stock", "pyramid[18] > pyramid[22]",
        "waste > pyramid[19]", "waste > pyramid[15]", "waste > stock", "click stock", "click stock", "click stock",
        "click stock", "pyramid[16] > stock", "pyramid[11] > pyramid[20]", "pyramid[10] > pyramid[12]",
        "pyramid[13] > discard", "waste > pyramid[8]", "pyramid[7] > discard", "click stock", "pyramid[14] > stock",
        "pyramid[9] > stock", "pyramid[4] > stock", "waste > discard", "waste > stock", "waste > pyramid[5]",
        "waste > pyramid[6]", "pyramid[3] > stock", "click stock", "waste > stock", "pyramid[2] > stock", "click stock",
        "pyramid[1] > stock", "waste > discard", "waste > pyramid[0]";
    expect status = won;
}
