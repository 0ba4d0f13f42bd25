"""The made-up hands that the page opens on."""

# Ten hands in a row on the bubble of a sit-and-go.
SAMPLE = (
    "blinds:100,200_stacks:1:4500,2:2500,3:2000,4:1000_button:4_hero:2_cards:1:Ks7s,2:AhJd_"
    "board:Jc8s3d2s9h_preflop:1a25,2a25,3a25,4a25,1s100,2b200,3f,4f,1t4475,2t2475_won:2:5050",
    "blinds:100,200_stacks:1:2000,2:5050,3:1975,4:975_button:1_hero:2_cards:2:Qc5d_"
    "preflop:1a25,2a25,3a25,4a25,2s100,3b200,4f,1f,2f_won:3:300",
    "blinds:100,200_stacks:1:1975,2:4925,3:2150,4:950_button:2_hero:2_cards:2:Kh9h,4:As6d_"
    "board:Td6c2h4hQs_preflop:1a25,2a25,3a25,4a25,3s100,4b200,1f,2t4900,3f,4t925_won:4:2050",
    "blinds:100,200_stacks:1:1950,2:3975,3:2025,4:2050_button:3_hero:2_cards:2:Ad4d_"
    "preflop:1a25,2a25,3a25,4a25,4s100,1b200,2t3950,3f,4f,1f_won:2:600",
    "blinds:100,200_stacks:1:1725,2:4350,3:2000,4:1925_button:4_hero:2_cards:2:9c4h_"
    "preflop:1a25,2a25,3a25,4a25,1s100,2b200,3t1975,4f,1f,2f_won:3:600",
    "blinds:100,200_stacks:1:1600,2:4125,3:2375,4:1900_button:1_hero:2_cards:2:TsTc_"
    "preflop:1a25,2a25,3a25,4a25,2s100,3b200,4f,1t400,2t4100,3f,1f_won:2:1100",
    "blinds:100,200_stacks:1:1175,2:4800,3:2150,4:1875_button:2_hero:2_cards:2:Js8s_"
    "preflop:1a25,2a25,3a25,4a25,3s100,4b200,1f,2f,3t2125,4f_won:3:500",
    "blinds:100,200_stacks:1:1150,2:4775,3:2425,4:1650_button:3_hero:2_cards:1:8d8c,2:AsKd_"
    "board:Qd7c5h3s2d_preflop:1a25,2a25,3a25,4a25,4s100,1b200,2t4750,3f,4f,1t1125_won:1:2450",
    "blinds:100,200_stacks:1:2450,2:3625,3:2400,4:1525_button:4_hero:2_cards:2:7h7s_"
    "preflop:1a25,2a25,3a25,4a25,1s100,2b200,3f,4t1500,1f,2f_won:4:600",
    "blinds:100,200_stacks:1:2325,2:3400,3:2375,4:1900_button:1_hero:2_cards:2:QhQd,3:Ah9c_"
    "board:Kc9d4s4cJh_preflop:1a25,2a25,3a25,4a25,2s100,3b200,4f,1f,2t3375,3t2350_won:2:4800",
)
KNOCKOUT = (
    "blinds:500,1000_stacks:1:31000,2:8200,3:22500,4:46000,5:14300,6:28000_"
    "bounties:1:60,2:110,3:40,4:85,5:40,6:55_knockout:progressive_button:2_hero:4_"
    "cards:2:Ad5c,4:Qs9s_board:9d6h2cKsJd_"
    "preflop:1a125,2a125,3a125,4a125,5a125,6a125,3s500,4b1000,5f,6f,1f,2t8075,3f,4t8075_"
    "won:4:17400"
)
THREE_WAY = (
    "blinds:100,200_stacks:1:1200,2:3100,3:3900,4:1800_button:2_hero:4_"
    "cards:1:6c6d,2:AhQh,4:KsKc_board:Jh6h2s9cTh_"
    "preflop:1a25,2a25,3a25,4a25,3s100,4b200,1t1175,2t3075,3f,4t1775_won:2:4925"
)
