package playfield.assembler.report;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import playfield.assembler.Sources;
import playfield.assembler.result.Build;

class ReportsTest {
    private final Build build = Sources.of("""
                    .macro twice value
                            lda value
                            asl
                    .endm
                    .proc entry
                    count   .ztemp 1
                    @loop   twice count ; doubled
                            jne @loop
                            .dispatch @loop, @+
                    @       jmp other
                    table   .byte 1, 2, 3, 4, 5, 6, 7
                    .endp
                    """)
            .with("other.asm", """
                    .export other
                    .proc other
                            lda start
                            rts
                    .endp
                    .section
                    start   .res 2
                    .ends
                    .section
                    unused  .byte 0
                    .ends
                    """)
            .with("main.ngp", "modules { \"main.asm\" \"other.asm\" }")
            .build();

    @Test
    void theListingUnfoldsMacrosAndDispatches() {
        assertThat(ListingText.of(build)).isEqualTo("""
                main.asm

                 line  addr  bytes              cycles  source
                    1                                   .macro twice value
                    2                                           lda value
                    3                                           asl
                    4                                   .endm
                    5                                   .proc entry
                    6  0080                             count   .ztemp 1
                    7                                   @loop   twice count ; doubled
                       2000  A5 80              3             + lda value
                       2002  0A                 2             + asl
                    8  2003  D0 FB              2/3             jne @loop
                    9  2005                     22              .dispatch @loop, @+
                       2005  AA                               + tax
                       2006  BD 0F 20                         + lda $200F,x
                       2009  48                               + pha
                       200A  BD 11 20                         + lda $2011,x
                       200D  48                               + pha
                       200E  60                               + rts
                       200F  1F 20 FF 12
                   10  2013  4C 1D 20           3       @       jmp other
                   11  2016  01 02 03 04 05 06          table   .byte 1, 2, 3, 4, 5, 6, 7
                       201C  07
                   12                                   .endp

                other.asm

                 line  addr  bytes              cycles  source
                    1                                   .export other
                    2                                   .proc other
                    3  201D  AD 21 20           4               lda start
                    4  2020  60                 6               rts
                    5                                   .endp
                    6                                   .section
                    7  2021                             start   .res 2
                    8                                   .ends
                    9                                   .section
                   10                                   unused  .byte 0
                   11                                   .ends
                """);
    }

    @Test
    void theLabelsAreThePlacedAddresses() {
        assertThat(LabelText.of(build)).isEqualTo("""
                0080 entry.count
                2000 entry
                2000 entry.loop
                2016 entry.table
                201D other
                2021 start
                """);
    }
}
