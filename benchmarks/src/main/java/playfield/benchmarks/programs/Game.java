package playfield.benchmarks.programs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A program shaped like a large game: Modules of 800 lines, with constants, tables, macros, loops and Temporaries. */
public final class Game {
    /** How many Modules the program keeps, which make 20,000 lines. Any further ones are pruned. */
    public static final int MODULES = 25;

    private static final int LINES_A_MODULE = 800;

    private static final String SHARED = """
            ; What every Module uses.
            HPOSP0 = $D000
            COLPF0 = $D016
            AUDF1 = $D200
            RANDOM = $D20A
            .export HPOSP0, COLPF0, AUDF1, RANDOM, score, frame, cursor, addWord, setWord

            .section zeropage
            score   .res 2
            frame   .res 1
            cursor  .res 2
            .ends

            .macro addWord total, amount
                    clc
                    lda total
                    adc #<amount
                    sta total
                    lda total + 1
                    adc #>amount
                    sta total + 1
            .endm

            .macro setWord place, value
                    lda #<value
                    sta place
                    lda #>value
                    sta place + 1
            .endm

            """;

    /** In these, {@code ~} is the Module's name, {@code ^} the routine's own, and {@code ?} a random byte. */
    private static final String HEAD = """
            ; The actors of ~, and what they do in a frame.
            ~Count = 8
            ~Edge = 48 + ? / 2
            .export ~Update

            .section
            ~X      .res ~Count
            ~Speed  .res ~Count
            ~State  .res ~Count
            ~Timer  .byte ?
            .ends

            """;

    private static final List<String> ROUTINES = List.of("""
            ; Moves each actor, and turns it round at the edge.
            .proc ^
                    ldx #~Count - 1
            @next   lda ~State,x
                    beq @idle               ; nothing is there
                    lda ~X,x
                    clc
                    adc ~Speed,x
                    cmp #~Edge
                    jcc @store
                    lda #0
                    sec
                    sbc ~Speed,x
                    sta ~Speed,x
                    lda #~Edge - 1
            @store  sta ~X,x
            @idle   dex
                    jpl @next
                    rts
            .endp

            """, """
            .section
            ^Shape  .byte ?, ?, ?, ?, ?, ?, ?, ?
            .ends

            ; Draws a shape at the cursor, through a mask.
            .proc ^
            source  .ztemp 2
            mask    .ztemp 1
                    setWord source, ^Shape
                    lda #?
                    sta mask
                    ldy #7
            @row    lda (source),y
                    and mask
                    ora (cursor),y          ; keep the background
                    sta (cursor),y
                    dey
                    bpl @row
                    rts
            .endp

            """, """
            ^Bonus = ? * 10

            ; Scores a hit, now and then.
            .proc ^
                    lda frame
                    and #%00000111
                    jne @done
                    lda RANDOM
                    cmp #?
                    bcs @done
                    addWord score, ^Bonus
                    lda #?
                    sta AUDF1 + 2           ; a blip on the second voice
            @done   rts
            .endp

            """, """
            ; Multiplies a speed by the timer.
            .proc ^
            product .ztemp 2
            factor  .ztemp 1
                    lda ~Timer
                    sta factor
                    lda #0
                    sta product
                    ldx #8
            @round  lsr factor
                    bcc @shift
                    clc
                    adc ~Speed + (? & 7)
            @shift  ror
                    ror product
                    dex
                    bne @round
                    sta product + 1
                    ldy product
                    sty HPOSP0 + (? & 3)
                    ldy product + 1
                    rts
            .endp

            """, """
            .section
            ^Text   .byte "GET READY", 0
            .ends

            ; Shows a message when the timer runs out.
            .proc ^
                    dec ~Timer
                    bne @done
                    ldy #0
            @letter lda ^Text,y
                    beq @colour
                    sec
                    sbc #$20                ; to a screen code
                    sta (cursor),y
                    iny
                    bne @letter
            @colour lda #?
                    sta COLPF0 + 1
            @done   rts
            .endp

            """);

    private final Random random = new Random(1);

    private Game() {}

    public static Sources of(int moduleCount) {
        var game = new Game();
        String calls = IntStream.range(1, MODULES)
                .mapToObj(part -> "        jsr part" + part + "Update\n")
                .collect(Collectors.joining());
        String entry =
                ".proc entry\n@again  inc frame\n        jsr mainUpdate\n" + calls + "        jmp @again\n.endp\n\n";
        Map<String, String> modules = new LinkedHashMap<>();
        modules.put("main", game.module("main", SHARED + entry));
        for (int part = 1; part < moduleCount; part++) {
            modules.put("part" + part, game.module("part" + part, ""));
        }
        return new Sources(modules, "");
    }

    private String module(String name, String opening) {
        var text = new StringBuilder(opening).append(fill(HEAD, name, ""));
        var update = new StringBuilder(".proc " + name + "Update\n");
        String closing = "        rts\n.endp\n";
        for (int index = 0; ; index++) {
            String own = name + "Step" + index;
            String routine = fill(ROUTINES.get(random.nextInt(ROUTINES.size())), name, own);
            if ((text + routine + update + closing).lines().count() >= LINES_A_MODULE) {
                break;
            }
            text.append(routine);
            update.append("        jsr ").append(own).append('\n');
        }
        long missing = LINES_A_MODULE - (text + closing + update).lines().count();
        return text.toString() + update + "        nop\n".repeat((int) missing) + closing;
    }

    private String fill(String template, String module, String routine) {
        var text = new StringBuilder();
        for (int at = 0; at < template.length(); at++) {
            switch (template.charAt(at)) {
                case '~' -> text.append(module);
                case '^' -> text.append(routine);
                case '?' -> text.append("$%02X".formatted(random.nextInt(256)));
                default -> text.append(template.charAt(at));
            }
        }
        return text.toString();
    }
}
