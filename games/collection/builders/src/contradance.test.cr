game Contradance extends "contradance.rs";

test "The deal has its published shape" {
    dealt stock = "-87", waste = "1", falling = "Five *8", rising = "Six *8";
}

test "Deal 100065 is won" {
    deal 100065;
    play "waste > falling[1]", "click stock", "waste > rising[1]", "click stock", "waste > falling[4]", "click stock",
        "click stock", "click stock", "click stock", "click stock", "click stock", "click stock", "waste > falling[2]",
        "click stock", "click stock", "click stock", "waste > rising[6]", "click stock", "click stock", "click stock",
        "waste > falling[1]", "click stock", "click stock", "click stock", "click stock", "click stock", "click stock",
        "waste > rising[0]", "waste > rising[0]", "click stock", "click stock", "click stock", "click stock",
        "click stock", "click stock", "waste > rising[4]", "click stock", "click stock", "click stock", "click stock",
        "click stock", "click stock", "waste > falling[4]", "click stock", "waste > falling[2]", "click stock",
        "click stock", "click stock", "waste > rising[3]", "click stock", "click stock", "click stock",
        "waste > falling[0]", "click stock", "click stock", "waste > falling[3]", "click stock", "click stock",
        "click stock", "click stock", "waste > rising[1]", "click stock", "click stock", "click stock",
        "waste > falling[7]", "click stock", "waste > rising[6]", "click stock", "click stock", "click stock",
        "click stock", "waste > rising[2]", "click stock", "click stock", "waste > falling[1]", "waste > falling[1]",
        "click stock", "click stock", "waste > rising[3]", "click stock", "waste > rising[7]", "click stock",
        "click stock", "waste > rising[2]", "waste > rising[2]", "click stock", "click stock", "click stock",
        "waste > rising[1]", "click stock", "waste > falling[6]", "click stock", "click stock", "waste > falling[5]",
        "click stock", "click stock", "waste > falling[3]", "waste > falling[3]", "click stock", "click stock",
        "click stock", "waste > rising[6]", "waste > falling[4]", "click stock", "click stock", "click stock",
        "waste > rising[0]", "click stock", "click stock", "waste > falling[4]", "click stock", "waste > rising[1]",
        "click stock", "click stock", "click stock", "click stock", "waste > rising[5]", "click stock",
        "waste > falling[7]", "click stock", "waste > rising[7]", "click stock", "click stock", "click stock",
        "click stock", "click stock", "click stock", "waste > falling[0]", "waste > falling[0]", "click stock",
        "waste > falling[5]", "click stock", "click stock", "waste > rising[4]", "click stock", "waste > falling[1]",
        "click stock", "click stock", "waste > falling[2]", "click stock", "waste > rising[4]", "click stock",
        "click stock", "waste > rising[3]", "click stock", "waste > falling[5]", "click stock", "waste > falling[6]",
        "waste > falling[6]", "click stock", "click stock", "waste > falling[3]", "waste > falling[3]", "click stock",
        "click stock", "waste > rising[1]", "click stock", "click stock", "click stock", "waste > rising[0]",
        "click stock", "waste > rising[1]", "waste > falling[4]", "click stock", "click stock", "waste > rising[6]",
        "click stock", "click stock", "waste > rising[7]", "click stock", "click stock", "waste > rising[3]",
        "click stock", "click stock", "waste > rising[3]", "click stock", "waste > rising[5]", "click stock",
        "click stock", "waste > falling[0]", "click stock", "waste > rising[2]", "click stock", "waste > rising[3]",
        "click stock", "waste > rising[4]", "click stock", "waste > rising[5]", "click stock", "waste > rising[5]",
        "click stock", "waste > rising[2]", "click stock", "waste > falling[7]", "click stock", "waste > falling[2]",
        "click stock", "waste > falling[2]", "click stock", "waste > rising[7]", "waste > rising[7]",
        "waste > falling[7]", "waste > rising[6]", "waste > rising[7]", "click stock", "click stock",
        "waste > falling[5]", "click stock", "waste > falling[0]", "click stock", "waste > rising[0]", "click stock",
        "waste > rising[6]", "waste > rising[0]", "waste > falling[5]", "click stock", "waste > rising[4]",
        "waste > rising[4]", "click stock", "waste > falling[6]", "waste > falling[6]", "waste > rising[2]",
        "click stock", "waste > rising[5]", "waste > rising[5]", "click stock", "waste > falling[7]";
    expect status = won;
}
