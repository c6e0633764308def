package playfield.workspace.map;

import playfield.assembler.result.Build;
import playfield.workspace.Programs;

/** Programs with something of everything that a map shows. */
public final class MapPrograms {
    /** {@code first.a} and {@code second.b} can share a byte; {@code entry.kept} is live over both calls. */
    public static final String MIXED = """
            .section zeropage
            total   .res 2
            .ends

            .section
            table   .byte 1, 2, 3, 4
            .ends

            .proc entry
            kept    .ztemp 1
                    lda table
                    sta kept
                    jsr first
                    jsr second
                    lda kept
                    sta total
                    rts
            .endp

            .proc first
            one     .ztemp 1
                    stx one
                    ldy one
                    rts
            .endp

            .proc second
            two     .ztemp 1
                    sty two
                    ldx two
                    rts
            .endp

            .proc unused
                    jsr helper
                    rts
            .endp

            .proc helper
                    rts
            .endp
            """;

    /** The bare machine's RAM above the zero page is $A000 bytes. */
    public static final String TOO_LARGE = """
            .proc entry
                    lda huge
                    rts
            .endp

            .section
            huge    .res $A000
            .ends
            """;

    private MapPrograms() {}

    public static MemoryMap mapOf(Build build) {
        return new MemoryMap(build, Growth.NONE.after(build));
    }

    public static MemoryMap mixed() {
        return mapOf(Programs.bare(MIXED));
    }

    public static Block named(MemoryMap map, String name) {
        return map.rows().stream()
                .filter(block -> block.name().equals(name))
                .findFirst()
                .orElseThrow();
    }
}
