package playfield.ui.breakpoints;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import playfield.assembler.source.SourceId;
import playfield.settings.Store;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.SourceLine;

class BreakpointsTest {
    private static final SourceId GAME = new SourceId.OnDisk(Path.of("my game.asm"));
    private static final SourceId LIBRARY = new SourceId.InLibrary("atari/os.asm");
    private static final List<Breakpoint> OF_EVERY_KIND = List.of(
            new Breakpoint(line(GAME, 3), "x == 3 && [lives] < 2", 7, "x is {x}"),
            Breakpoint.on(line(LIBRARY, 2)),
            Breakpoint.on(new Breakpoint.Address("entry+3")),
            Breakpoint.on(new Breakpoint.Access("score", 2, false, true)),
            Breakpoint.on(new Breakpoint.Access("$D20A", 1, true, false)),
            Breakpoint.on(new Breakpoint.Access("screen", 960, true, true)),
            Breakpoint.on(new Breakpoint.Beam(100, 20)),
            Breakpoint.on(new Breakpoint.Interrupt("")),
            Breakpoint.on(new Breakpoint.Interrupt("dli")));

    private final Store store = Store.inMemory();
    private final Breakpoints breakpoints = new Breakpoints();

    @Test
    void comeBackWithTheirProjectAsTheyWereLeft() {
        breakpoints.follow(store);
        OF_EVERY_KIND.forEach(breakpoints::add);
        breakpoints.toggleEnabled(breakpoints.entries().getValue().get(2));

        breakpoints.follow(Store.inMemory());
        assertThat(breakpoints.entries().getValue()).isEmpty();

        breakpoints.follow(store);
        assertThat(breakpoints.entries().getValue()).map(Entry::breakpoint).isEqualTo(OF_EVERY_KIND);
        breakpoints.send(enabled -> assertThat(enabled)
                .hasSize(OF_EVERY_KIND.size() - 1)
                .map(Entry::title)
                .doesNotContain("At entry+3"));
    }

    @Test
    void aFormThatIsLeftAloneChangesNothing() {
        assertThat(OF_EVERY_KIND)
                .map(breakpoint -> new Draft(breakpoint).breakpoint())
                .isEqualTo(OF_EVERY_KIND);
    }

    @Test
    void aFormSaysWhatIsMissing() {
        var draft = new Draft(Breakpoint.on(new Breakpoint.Access("", 1, false, true)));
        assertThat(draft.objection.getValue()).contains("address");
        draft.address.set("score");
        draft.size.set("two");
        assertThat(draft.objection.getValue()).contains("bytes");
        draft.size.set(" 2");
        assertThat(draft.objection.getValue()).isEmpty();
    }

    @Test
    void aMoveKeepsConditionsAndMergesThoseThatMeet() {
        breakpoints.add(OF_EVERY_KIND.get(0));
        List.of(5, 9, 12, 9).forEach(number -> breakpoints.toggle(line(GAME, number)));
        breakpoints.toggle(line(LIBRARY, 5));

        breakpoints.move(GAME, number -> OptionalInt.of(number < 10 ? 4 : number - 1));

        assertThat(breakpoints.linesOf(GAME)).containsExactly(4, 11);
        assertThat(breakpoints.linesOf(LIBRARY)).containsExactly(5);
        assertThat(breakpoints.find(line(GAME, 4)).map(Entry::qualifiers))
                .hasValue("if x == 3 && [lives] < 2, from hit 7, logs x is {x}");
    }

    @Test
    void aDamagedEntryCostsOnlyItself() {
        String plain = "on\t1\t\t\t";
        store.put(
                "breakpoints",
                List.of(
                        plain + "library\t0\ta.asm",
                        "junk",
                        plain + "file\t1\t\0",
                        plain + "beam\t1\tfar",
                        plain + "write\t9999999999\tscore",
                        plain + "library\t4\tatari/os.asm"));
        breakpoints.follow(store);
        assertThat(breakpoints.entries().getValue()).map(Entry::title).containsExactly("os.asm:4");
    }

    private static Breakpoint.Trigger line(SourceId file, int number) {
        return new Breakpoint.Line(new SourceLine(file, number));
    }
}
