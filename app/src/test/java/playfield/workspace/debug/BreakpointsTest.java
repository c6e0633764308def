package playfield.workspace.debug;

import static org.assertj.core.api.Assertions.assertThat;
import static playfield.workspace.Programs.go;
import static playfield.workspace.Programs.lineOf;
import static playfield.workspace.Programs.shown;

import java.util.List;
import org.junit.jupiter.api.Test;
import playfield.workspace.Programs;

class BreakpointsTest {
    private static final String SOURCE = """
            .section zeropage
            count   .res 1
            .ends
            .section
            table   .res 8
            .ends
            .macro bump
                    inc count
            .endm
            .proc entry
                    ldx #0
            @next   txa
                    sta table,x
                    inx
                    cpx #8
                    bne @next
                    bump
                    bump
                    lda table+2
                    rts
            .endp
            .proc unused
                    nop
                    rts
            .endp
            """;
    private static final Breakpoint.Trigger AT_INX = line("inx");

    private final Debugger debugger = Programs.debug(Programs.bare(SOURCE));

    @Test
    void oneOnTheFirstInstructionIsMetOnce() {
        set(Breakpoint.on(line("ldx #0")));
        assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("ldx #0");
        assertThat(go(debugger, Motion.RUN).reason()).isEqualTo(Halt.Reason.RETURNED);
    }

    @Test
    void oneInAMacroStopsInEveryExpansion() {
        set(Breakpoint.on(line("inc count")));
        assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("inc count");
        assertThat(shown(go(debugger, Motion.RUN))).isEqualTo("inc count");
        assertThat(go(debugger, Motion.RUN).reason()).isEqualTo(Halt.Reason.RETURNED);
    }

    @Test
    void aConditionAndACountBothHold() {
        set(new Breakpoint(AT_INX, "x & 1 && [table + x] > 1", 2, ""));
        go(debugger, Motion.RUN);
        assertThat(debugger.machine().register("x")).isEqualTo(5);
    }

    @Test
    void aMessageIsLoggedInPlaceOfStopping() {
        set(new Breakpoint(AT_INX, "x >= 6", 1, "x={x}, twice {x * 2:d}"));
        assertThat(go(debugger, Motion.RUN).reason()).isEqualTo(Halt.Reason.RETURNED);
        assertThat(debugger.breakpoints().log())
                .extracting(Breakpoints.Logged::text)
                .containsExactly("x=$06, twice 12", "x=$07, twice 14");
    }

    @Test
    void aWriteNamesItsLine() {
        set(Breakpoint.on(new Breakpoint.Access("table+3", 1, false, true)));
        assertThat(go(debugger, Motion.RUN).note()).isEqualTo("test.asm:13 wrote $03 to $2003");
    }

    @Test
    void theDummyReadOfAnIndexedStoreIsNoRead() {
        set(Breakpoint.on(new Breakpoint.Access("table", 8, true, false)));
        assertThat(go(debugger, Motion.RUN).note()).isEqualTo("test.asm:19 read $02 from $2002");
    }

    @Test
    void goingBackMeetsThemInReverse() {
        go(debugger, Motion.RUN);
        set(new Breakpoint(AT_INX, "x % 4 == 1", 1, ""));
        assertThat(go(debugger, Motion.RUN_BACK).reason()).isEqualTo(Halt.Reason.BREAKPOINT);
        assertThat(debugger.machine().register("x")).isEqualTo(5);
        go(debugger, Motion.RUN_BACK);
        assertThat(debugger.machine().register("x")).isEqualTo(1);
        assertThat(go(debugger, Motion.RUN_BACK).reason()).isEqualTo(Halt.Reason.START_OF_HISTORY);
    }

    @Test
    void oneThatCannotBindSaysWhy() {
        set(
                Breakpoint.on(line("nop")),
                Breakpoint.on(line(".ends")),
                Breakpoint.on(new Breakpoint.Address("entyr")),
                Breakpoint.on(new Breakpoint.Beam(1, 1)),
                new Breakpoint(AT_INX, "x = 1", 1, ""));
        assertThat(debugger.breakpoints().all())
                .extracting(bound -> bound.problem().orElse(""))
                .containsExactly(
                        "nothing uses `unused`, so it is not in the program",
                        "the line has no code in the program that is running",
                        "`entyr` is neither a number nor a symbol of the program; did you mean `entry`?",
                        "this machine has no beam",
                        "`x = 1` has `=` where `==` should be");
        assertThat(go(debugger, Motion.RUN).reason()).isEqualTo(Halt.Reason.RETURNED);
    }

    private void set(Breakpoint... breakpoints) {
        debugger.setBreakpoints(List.of(breakpoints));
    }

    private static Breakpoint.Trigger line(String text) {
        return new Breakpoint.Line(lineOf(SOURCE, text));
    }
}
