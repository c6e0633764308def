package playfield.workspace.expression;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import playfield.emulator.machine.Machine;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;

class ExpressionTest {
    private static final Debugger DEBUGGER = Programs.debug(Programs.bare("""
            .section
            x       .word $1234
            .ends
            .proc entry
            @again  lda x
                    rts
            .endp
            """));
    private static final Machine MACHINE = DEBUGGER.machine();

    @ParameterizedTest
    @CsvSource({
        "$10 + 0x10 + %11 + 10, 45",
        "2 + 3 * 4 - 1, 13",
        "10 - 3 - 2, 5",
        "7 % 4, 3",
        "6 & 2 == 2, 1",
        "1 / 0, 0",
        "-(1 << 4), -16",
        "!0 && ~0 != 0, 1",
        ">test.x + <entry, 34",
        "entry.@again, 8194",
        "PC, 8194",
        "x, 0",
        "p.c, 0",
        "[test.x + 1], 18",
        "word[test.x], 4660"
    })
    void hasItsValue(String text, long value) throws ExpressionException {
        assertThat(Expression.parse(text, DEBUGGER.source(), MACHINE).valueOn(MACHINE))
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource({
        "'', ends where a number or a name should be",
        "(1, ends where `)` should be",
        "1 2, has `2` where an operator should be",
        "$10000, is outside $0000 to $FFFF",
        "$G, is neither a number nor a symbol",
        "[1], reads memory"
    })
    void aBadAddressSaysWhatIsWrong(String text, String problem) {
        assertThatThrownBy(() -> Expression.address(text, DEBUGGER.source())).hasMessageContaining(problem);
    }

    @Test
    void withNoMachineARegistersNameIsASymbol() throws ExpressionException {
        assertThat(Expression.address("x", DEBUGGER.source())).isEqualTo(0x2000);
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> Expression.address("(".repeat(100_000), DEBUGGER.source()))
                .hasMessage("an expression has at most 500 characters");
    }
}
