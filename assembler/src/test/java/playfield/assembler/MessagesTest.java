package playfield.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import playfield.assembler.finding.FindingRenderer;

class MessagesTest {
    @TestFactory
    Stream<DynamicTest> theHabitsOfOtherAssemblersNameOurForm() {
        return """
                top  |  org $2000     | NGA0138 | .section absolute at
                top  |  .org $2000    | NGA0120 | .section absolute at
                top  |*= $2000        | NGA0110 | .section absolute at
                top  |  * = $2000     | NGA0110 | .section absolute at
                top  |  icl "a.asm"   | NGA0138 | modules
                top  |  icl 'a.asm'   | NGA0138 | modules
                top  |COLOR equ $2C8  | NGA0138 | COLOR = value
                top  |// a remark     | NGA0110 | starts with `;`
                proc |  org $2000     | NGA2303 | .section absolute at
                proc |  dta 1, 2      | NGA2303 | .byte
                proc |  dta d'HELLO'  | NGA2303 | .byte
                proc |  dta a(entry)  | NGA0111 | .word
                proc |  .db 1         | NGA0120 | `.byte`
                proc |COLOR equ $2C8  | NGA2303 | NAME = value
                proc |label: nop      | NGA0199 | no colon
                proc |  lda #0x10     | NGA0013 | $10
                proc |  mva #1 $80    | NGA0111 | sta target
                proc |  mva #1, $80   | NGA2303 | sta target
                proc |  bne :-        | NGA0100 | `@-`
                proc |:  dex          | NGA0110 | unnamed label is `@`
                proc |  :4 asl        | NGA0110 | uses itself
                proc |  lda:cmp 20    | NGA0100 | a line of its own
                proc |  asl @         | NGA2212 | write `asl`
                proc |?loop dex       | NGA0110 | starts with `@`
                proc |  bne ?loop     | NGA0100 | starts with `@`
                proc |  sta $80,x+    | NGA0100 | `inx`
                proc |  lda #.hi(512) | NGA0111 | `>value`
                proc |  lda #1 // one | NGA0100 | a comment starts with `;`
                proc |  .incbin "f"   | NGA0120 | binary(
                top  |.enum           | NGA0120 | NAME = value
                proc |  jmp *         | NGA0100 | use a label
                proc |  jsr Entry     | NGA2206 | did you mean `entry`?
                """.lines().map(row -> dynamicTest(row, () -> {
            String[] cells = row.split("\\|", -1);
            String source = cells[0].startsWith("top")
                    ? cells[1] + "\n.proc entry\n rts\n.endp"
                    : ".proc entry\n" + cells[1] + "\n rts\n.endp";
            assertThat(Sources.of(source).build().findings()).anySatisfy(finding -> {
                assertThat(finding.code().id()).isEqualTo(cells[2].strip());
                assertThat(finding.message()).contains(cells[3].strip());
            });
        }));
    }

    @Test
    void aFaultInAMacroShowsTheBodyLineAndTheUse() {
        assertThat(rendered(".macro load v\n\tlda #v\n.endm\n.proc entry\n load 300\n rts\n.endp"))
                .isEqualTo("""
                error[NGA6101]: 300 ($12C) does not fit in a byte, which holds -128 to 255; `<` takes the low byte
                 --> main.asm:2:2
                  |
                2 |         lda #v
                  |         ^^^^^^
                note: in this use of `load`
                 --> main.asm:5:2
                  |
                5 |  load 300
                  |  ^^^^^^^^

                """);
    }

    @Test
    void afterAHundredFindingsThereIsACount() {
        String text = rendered(".proc entry\n" + " lda #\n".repeat(130) + ".endp");
        assertThat(text.lines().filter(line -> line.startsWith("error"))).hasSize(100);
        assertThat(text).endsWith("and 30 more findings\n");
    }

    @Test
    void aLongLineIsClippedAroundTheCaret() {
        String text =
                rendered(".section\ndata .byte " + "1, ".repeat(5000) + "absent" + ", 2".repeat(5000) + "\n.ends");
        assertThat(text).contains("1, absent, 2", "^^^^^^").hasSizeLessThan(500);
    }

    @Test
    void generatedTextNamesWhereItCameFrom() {
        assertThat(rendered(".source \"level.map\", 7\nV = absent")).contains("level.map:7");
    }

    private static String rendered(String source) {
        return FindingRenderer.render(Sources.of(source).build().findings());
    }
}
