package playfield.workspace.beam;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.lang.ref.WeakReference;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import playfield.emulator.machine.Machine;
import playfield.emulator.tv.VideoStandard;
import playfield.workspace.Programs;
import playfield.workspace.RandomDisplay;
import playfield.workspace.Scene;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceLine;

class FrameTest {
    @Property(tries = 8, seed = "6")
    void everyCycleHasOneShareAndLookingChangesNothing(@ForAll long seed, @ForAll VideoStandard standard) {
        Debugger debugger = RandomDisplay.debug(seed, standard, true);
        byte[] before = debugger.machine().saveState();
        Frame frame = Frame.current(debugger).orElseThrow();

        for (Shares.By by : Shares.By.values()) {
            var shares = new Shares(frame, by).all();
            assertThat(shares).extracting(Share::name).doesNotContain(Use.UNKNOWN.title());
            assertThat(shares.stream().mapToInt(Share::cycles).sum())
                    .isEqualTo(standard == VideoStandard.PAL ? 35_568 : 29_868);
        }
        assertThat(debugger.machine().saveState()).isEqualTo(before);
    }

    @Property(tries = 8, seed = "6")
    void theCpusCyclesAreThoseThatTheMachineGoesOnToCount(@ForAll long seed, @ForAll VideoStandard standard) {
        Debugger debugger = RandomDisplay.debug(seed, standard, true);
        Machine machine = debugger.machine();
        Frame frame = Frame.current(debugger).orElseThrow();
        long cpuCycles = machine.cpuCycles();

        debugger.advance(frame.cycleAt(frame.size() - 2 * Raster.CYCLES));

        assertThat(IntStream.range(frame.present(), (int) (machine.cycles() - frame.cycleAt(0)))
                        .filter(at -> frame.use(at).isCpu()))
                .hasSize((int) (machine.cpuCycles() - cpuCycles));
    }

    @Test
    void aFrameDoesNotKeepItsHistoryAlive() {
        Debugger debugger = Scene.debug();
        Frame frame = Frame.current(debugger).orElseThrow();
        var spare = new WeakReference<>(debugger.history().past().lookAt(0, machine -> machine));

        debugger = null;
        System.gc();

        assertThat(spare.get()).isNull();
        assertThat(frame.lines()).isEqualTo(312);
    }

    @Test
    void dmaTakesWhatTheDisplayListCosts() {
        Frame frame = Frame.current(Scene.debug()).orElseThrow();

        assertThat(new Shares(frame, Shares.By.INTERRUPT).all())
                .extracting(Share::name, Share::cycles)
                .contains(
                        tuple("Screen DMA", 5 * 40),
                        tuple("Glyph DMA", 4 * 8 * 40),
                        tuple("Display list DMA", 15),
                        // The first line of a text row leaves room for one refresh.
                        tuple("Refresh", 312 * 9 - 4 * 8));
        assertThat(new Shares(frame, Shares.By.PROC).all())
                .extracting(Share::name, Share::cycles)
                .contains(tuple("onDli", 3 + 2 + 4 + 4 + 4 + 4 + 6));
    }

    @Test
    void aWaitAndALateWriteAreLaidAtTheirLines() {
        Frame frame = Frame.current(Scene.debug()).orElseThrow();

        CycleNote wait = CycleNote.of(frame, Raster.position(63, 104));
        assertThat(wait.what()).isEqualTo("WSYNC wait");
        assertThat(wait.source().map(SourceLine::of)).contains(Scene.lineOf("sta WSYNC"));

        assertThat(frame.tears()).hasSize(1);
        CycleNote tear = CycleNote.of(frame, frame.tears().get(0));
        assertThat(tear.what()).isEqualTo("COLPF0=$56 in the picture");
        assertThat(tear.who()).isEqualTo("DLI · " + Scene.lineOf("sta COLPF0") + " sta COLPF0");
    }

    @Test
    void whatCameBeforeTheProgramIsNotRecorded() {
        Frame frame =
                Frame.current(Programs.debug(Programs.atari(Scene.SOURCE))).orElseThrow();

        assertThat(frame.use(0)).isEqualTo(Use.UNKNOWN);
        assertThat(CycleNote.of(frame, frame.present()).source().map(SourceLine::of))
                .contains(Scene.lineOf("lda #<list"));
    }

    @Test
    void aJamEndsTheRecording() {
        Debugger debugger = Programs.debug(Programs.atari(".proc entry\n.byte $02\n@stop jmp @stop\n.endp\n"));
        Frame frame = Frame.current(debugger).orElseThrow();

        assertThat(frame.use(frame.size() - 1)).isEqualTo(Use.UNKNOWN);
    }

    @Test
    void aBareMachineHasNoFrame() {
        assertThat(Frame.current(Programs.debug(Programs.bare(".proc entry\nrts\n.endp\n"))))
                .isEmpty();
    }
}
