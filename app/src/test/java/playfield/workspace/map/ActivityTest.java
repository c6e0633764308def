package playfield.workspace.map;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import playfield.assembler.machine.Range;
import playfield.workspace.Programs;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.Motion;
import playfield.workspace.map.Activity.Use;

class ActivityTest {
    @Test
    void countsWhatTheProgramMeansAndNoDummyAccess() {
        Debugger debugger = Programs.debug(Programs.bare("""
                .proc entry
                        ldx #3
                @again  lda $30FF,x
                        sta $4000
                        dex
                        bne @again
                        rts
                .endp
                """));
        Programs.go(debugger, Motion.RUN);
        Activity activity = Activity.recent(debugger);
        assertThat(activity.peak(Use.RUN, new Range(0x2000, 0x2001))).isEqualTo(1);
        assertThat(activity.peak(Use.RUN, new Range(0x2000, 0x2004))).isEqualTo(3);
        assertThat(activity.peak(Use.READ, new Range(0x3100, 0x3102))).isEqualTo(1);
        assertThat(activity.peak(Use.READ, new Range(0x2000, 0x30FF))).isZero();
        assertThat(activity.peak(Use.WRITTEN, new Range(0x4000, 0x4000))).isEqualTo(3);
    }

    @Test
    void seesAnticFetchTheScreenOnceAFrameAndLeavesTheMachineAlone() {
        Debugger debugger = Programs.debug(Programs.atari(".proc entry\n jmp entry\n.endp\n"));
        Programs.runFrames(debugger, 10);
        byte[] before = debugger.machine().saveState();
        Activity activity = Activity.recent(debugger);
        assertThat(activity.peak(Use.FETCHED, new Range(0xBC40, 0xBFFF))).isEqualTo(5);
        assertThat(activity.peak(Use.FETCHED, new Range(0x2000, 0x9FFF))).isZero();
        assertThat(debugger.machine().saveState()).isEqualTo(before);
    }
}
