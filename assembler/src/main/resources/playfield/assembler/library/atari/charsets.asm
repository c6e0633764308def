; The Atari's two ways of numbering characters. Graphics are written as the Unicode shapes that look like them.

.export atascii, screen

; What the OS reads and prints.
.charset atascii
        "♥├▕┘┤┐╱╲◢▗◣▝▘▔▂▖♣┌─┼●▄▎┬┴▌└" = $00
        "↑↓←→" = $1C
        " !\"#$%&'()*+,-./0123456789:;<=>?" = $20
        "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_" = $40
        "♦abcdefghijklmnopqrstuvwxyz♠│" = $60
        "▊" = $82
        "◤▛◥▙▟▆" = $88
        "▜" = $8F
        "▀" = $95
        "▐" = $99
        "\n" = $9B
        "█" = $A0
        "🅰🅱🅲🅳🅴🅵🅶🅷🅸🅹🅺🅻🅼🅽🅾🅿🆀🆁🆂🆃🆄🆅🆆🆇🆈🆉" = $C1
.endch

; What ANTIC shows for a byte of screen memory.
.charset screen
        "♥├▕┘┤┐╱╲◢▗◣▝▘▔▂▖♣┌─┼●▄▎┬┴▌└" = $40
        " !\"#$%&'()*+,-./0123456789:;<=>?" = $00
        "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_" = $20
        "♦abcdefghijklmnopqrstuvwxyz♠│" = $60
        "▊" = $C2
        "◤▛◥▙▟▆" = $C8
        "▜" = $CF
        "▀" = $D5
        "▐" = $D9
        "█" = $80
        "🅰🅱🅲🅳🅴🅵🅶🅷🅸🅹🅺🅻🅼🅽🅾🅿🆀🆁🆂🆃🆄🆅🆆🆇🆈🆉" = $A1
.endch
