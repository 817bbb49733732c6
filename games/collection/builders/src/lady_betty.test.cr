game LadyBetty extends "lady_betty.rs";

test "The deal has its published shape" {
    dealt stock = "-51", hand = "1";
}

test "Deal 100009 is won" {
    deal 100009;
    play "hand > waste[0]", "click stock", "hand > waste[1]", "click stock", "hand > waste[0]", "click stock",
        "hand > waste[2]", "click stock", "hand > waste[1]", "click stock", "hand > waste[3]", "click stock",
        "hand > waste[2]", "click stock", "hand > waste[2]", "click stock", "hand > waste[3]", "click stock",
        "hand > waste[1]", "click stock", "hand > foundation[0]", "click stock", "hand > waste[3]", "click stock",
        "hand > waste[3]", "click stock", "hand > waste[4]", "click stock", "hand > waste[5]", "click stock",
        "hand > waste[5]", "click stock", "hand > waste[5]", "click stock", "hand > foundation[1]", "click stock",
        "hand > waste[1]", "click stock", "hand > waste[1]", "click stock", "hand > waste[4]", "click stock",
        "hand > waste[4]", "click stock", "hand > waste[3]", "click stock", "hand > waste[5]", "click stock",
        "hand > waste[1]", "click stock", "hand > foundation[2]", "click stock", "hand > waste[4]", "click stock",
        "hand > waste[1]", "click stock", "hand > waste[4]", "click stock", "hand > waste[2]", "click stock",
        "hand > foundation[1]", "click stock", "hand > waste[4]", "click stock", "hand > waste[4]", "click stock",
        "hand > foundation[3]", "waste[0] > foundation[3]", "click stock", "hand > foundation[1]",
        "waste[2] > foundation[1]", "waste[3] > foundation[1]", "waste[2] > foundation[1]", "click stock",
        "hand > waste[4]", "click stock", "hand > waste[0]", "click stock", "hand > foundation[1]", "click stock",
        "hand > waste[4]", "click stock", "hand > waste[0]", "waste[3] > foundation[1]", "click stock",
        "hand > waste[3]", "click stock", "hand > waste[2]", "click stock", "hand > waste[0]", "click stock",
        "hand > waste[3]", "click stock", "hand > waste[4]", "click stock", "hand > waste[2]", "click stock",
        "hand > waste[3]", "click stock", "hand > foundation[2]", "waste[4] > foundation[2]", "click stock",
        "hand > waste[0]", "click stock", "hand > foundation[3]", "click stock", "hand > foundation[0]",
        "waste[0] > foundation[3]", "waste[1] > foundation[0]", "waste[4] > foundation[0]", "waste[0] > foundation[0]",
        "waste[4] > foundation[2]", "waste[0] > foundation[0]", "waste[5] > foundation[2]", "waste[3] > foundation[2]",
        "waste[5] > foundation[3]", "waste[1] > foundation[3]", "waste[0] > foundation[3]", "waste[0] > foundation[0]",
        "waste[1] > foundation[0]", "waste[1] > foundation[3]", "waste[4] > foundation[1]", "click stock",
        "hand > foundation[2]", "waste[1] > foundation[2]", "waste[1] > foundation[0]", "waste[1] > foundation[1]",
        "waste[3] > foundation[0]", "waste[3] > foundation[1]", "waste[3] > foundation[0]", "waste[4] > foundation[0]",
        "waste[2] > foundation[0]", "waste[2] > foundation[3]", "waste[2] > foundation[2]", "waste[4] > foundation[2]",
        "waste[4] > foundation[2]", "waste[5] > foundation[3]", "waste[2] > foundation[3]", "waste[4] > foundation[1]",
        "waste[4] > foundation[3]", "waste[3] > foundation[3]", "waste[4] > foundation[2]", "waste[3] > foundation[2]",
        "waste[5] > foundation[1]";
    expect status = won;
}
