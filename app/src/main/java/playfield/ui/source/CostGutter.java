package playfield.ui.source;

import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.regex.Pattern;
import javafx.beans.property.BooleanProperty;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceId;
import playfield.ui.editor.Editor;
import playfield.ui.editor.FigureColumn;
import playfield.ui.editor.Remark;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Projects;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Latest;
import playfield.workspace.project.BuiltInSources;

/** The gutter's address, size, cycles and form. Where an error leaves a line without them, the last good ones fade. */
public final class CostGutter {
    private static final Pattern JCC = Pattern.compile("\\sj(eq|ne|cc|cs|mi|pl|vc|vs)\\s", Pattern.CASE_INSENSITIVE);

    private final Editor editor;
    private final BooleanProperty shown;
    private final FigureColumn.Facts<Figures> known = new FigureColumn.Facts<>(
            "cost", this::figures, figures -> figures.cost().explanation());
    private Optional<BuiltCopy> latest = Optional.empty();
    private Optional<BuiltCopy> lastGood = Optional.empty();

    /** The column of forms takes room only once the file has had a use for it. */
    private boolean hasForms;

    private record Figures(LineCost cost, boolean stale) {}

    private CostGutter(Editor editor, BooleanProperty shown) {
        this.editor = editor;
        this.shown = shown;
        // Guessed from the text, so that it does not move aside when the first build comes.
        hasForms = editor.isModule() && JCC.matcher(editor.area().getText()).find();
    }

    public static void install(Workbench bench) {
        BooleanProperty shown = Stored.flag(bench.settings(), "editor.costs", true);
        bench.commands()
                .add("Addresses and Cycles", () -> shown.set(!shown.get()))
                .menu(MenuName.VIEW, 45)
                .checkedWhen(shown);
        bench.addSettings("Editor", form -> form.flag("Show each line's address, size and cycles", shown));
        bench.editors().addFeature(editor -> {
            if (editor.hasCode()) {
                new CostGutter(editor, shown).attach(bench.projects());
            }
        });
    }

    private void attach(Projects projects) {
        editor.addGutterColumn(200, column("addr", () -> 4.2, LineCost::address).spare(1));
        editor.addGutterColumn(
                210,
                column("bytes", () -> 4, cost -> Integer.toString(cost.size())).spare(3));
        editor.addGutterColumn(
                220,
                column("cycles", () -> 4.6, LineCost::cycles)
                        .marking(
                                "costly",
                                line -> line.cost().isLong() || line.cost().branchCrossesPage()));
        editor.addGutterColumn(
                230,
                column("form", () -> hasForms ? 4.8 : 0, LineCost::form)
                        .marking("costly", line -> line.cost().isLong())
                        .spare(4));
        editor.addRemarks(line -> known.of(line)
                .filter(figures -> shown.get() && !figures.stale())
                .map(figures -> figures.cost().remark())
                .filter(text -> !text.isEmpty())
                .map(text -> new Remark(text, "remark-cost")));
        editor.onLinesMoved(known::forget);
        editor.watch(shown, on -> editor.refresh());
        if (editor.path().isEmpty() && editor.id() instanceof SourceId.OnDisk) {
            // A file of the OS, which is in no project's build.
            new Latest().compute(() -> Optional.of(BuiltInSources.os()), this::follow);
        } else {
            editor.watch(projects.build(), this::follow);
        }
    }

    private FigureColumn<Figures> column(String title, DoubleSupplier width, Function<LineCost, String> words) {
        return new FigureColumn<>(
                        known, title, () -> shown.get() ? width.getAsDouble() : 0, words.compose(Figures::cost))
                .marking("stale", Figures::stale);
    }

    private void follow(Optional<Build> build) {
        latest = build.flatMap(built -> BuiltCopy.of(built, editor.id()));
        if (build.map(Build::succeeded).orElse(true)) {
            lastGood = latest;
        }
        hasForms = hasForms
                || latest.map(copy -> LineCost.hasForms(copy.build(), editor.id()))
                        .orElse(false);
        known.forget();
        editor.refresh();
    }

    private Optional<Figures> figures(int line) {
        return costIn(latest, line, false)
                .or(() -> latest.equals(lastGood) ? Optional.empty() : costIn(lastGood, line, true));
    }

    private Optional<Figures> costIn(Optional<BuiltCopy> copy, int line, boolean stale) {
        return copy.flatMap(built -> editor.lineIn(built.file(), line).stream()
                .boxed()
                .filter(at -> !stale || built.file().line(at).equals(editor.line(line)))
                .findFirst()
                .flatMap(at -> LineCost.of(built.build(), editor.id(), at))
                .map(cost -> new Figures(cost, stale)));
    }
}
