package playfield.workspace.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import playfield.assembler.machine.Range;
import playfield.assembler.result.Build;
import playfield.workspace.Overlaid;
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
        UseCounts activity = Activity.recent(debugger).all();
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
        UseCounts activity = Activity.recent(debugger).all();
        assertThat(activity.peak(Use.FETCHED, new Range(0xBC40, 0xBFFF))).isEqualTo(5);
        assertThat(activity.peak(Use.FETCHED, new Range(0x2000, 0x9FFF))).isZero();
        assertThat(debugger.machine().saveState()).isEqualTo(before);
    }

    @Test
    void aBanksBytesAreNotThoseOfAnotherBankOrOfOrdinaryMemory() {
        Build build = Overlaid.panes(Overlaid.PANES
                .replace("sty rightByte", "lda rightByte")
                .replace("@stop   jmp @stop", "        jmp entry"));
        Debugger debugger = Programs.debug(build);
        Programs.runFrames(debugger, 10);
        Activity activity = Activity.recent(debugger);
        var map = new MemoryMap(build, Growth.NONE);
        assertThat(usesOf(activity, map, "leftByte")).containsExactly(Use.WRITTEN);
        assertThat(usesOf(activity, map, "rightByte")).containsExactly(Use.READ);
        assertThat(usesOf(activity, map, "entry")).containsExactly(Use.RUN);
        assertThat(activity.in(map.memory()).orElseThrow().peak(Use.WRITTEN, new Range(0x5000, 0x5000)))
                .isZero();
    }

    @Test
    void onlyTheRunningPhaseIsInUse() {
        Build build = Overlaid.phases("second.asm", "jsr leave", "lda plums");
        Debugger debugger = Programs.debug(build);
        Programs.runFrames(debugger, 20);
        Activity activity = Activity.recent(debugger);
        var map = new MemoryMap(build, Growth.NONE);
        assertThat(map.lanes())
                .filteredOn(lane -> activity.in(lane).isPresent())
                .map(Lane::title)
                .containsExactly("second");
        assertThat(usesOf(activity, map, "secondStart")).containsExactly(Use.RUN);
        assertThat(usesOf(activity, map, "firstStart")).isEmpty();
    }

    private static Stream<Use> usesOf(Activity activity, MemoryMap map, String name) {
        Block block = map.rows().stream()
                .filter(row -> row.name().equals(name))
                .findFirst()
                .orElseThrow();
        return Stream.of(Use.values()).filter(use -> activity.peak(use, map, new Spot(block)) > 0);
    }
}
