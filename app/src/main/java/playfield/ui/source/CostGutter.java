package playfield.ui.source;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javafx.beans.property.BooleanProperty;
import javafx.css.PseudoClass;
import javafx.scene.text.Text;
import playfield.assembler.result.Build;
import playfield.assembler.source.SourceId;
import playfield.ui.editor.Editor;
import playfield.ui.editor.GutterColumn;
import playfield.ui.editor.Remark;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Projects;
import playfield.ui.frame.Stored;
import playfield.ui.frame.Workbench;
import playfield.ui.widgets.Latest;
import playfield.ui.widgets.Widgets;
import playfield.workspace.project.BuiltInSources;

/** The gutter's address, size, cycles and form. Where an error leaves a line without them, the last good ones fade. */
public final class CostGutter {
    private static final PseudoClass STALE = PseudoClass.getPseudoClass("stale");
    private static final PseudoClass COSTLY = PseudoClass.getPseudoClass("costly");

    private static final Map<String, Integer> SPARENESS = Map.of("addr", 3, "bytes", 2);

    private static final Pattern JCC = Pattern.compile("\\sj(eq|ne|cc|cs|mi|pl|vc|vs)\\s", Pattern.CASE_INSENSITIVE);

    private final Editor editor;
    private final BooleanProperty shown;
    private final Map<Integer, Optional<Figures>> known = new HashMap<>();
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
        editor.addGutterColumn(200, new Column("addr", () -> 4.2, LineCost::address, cost -> false));
        editor.addGutterColumn(210, new Column("bytes", () -> 4, cost -> Integer.toString(cost.size()), cost -> false));
        editor.addGutterColumn(
                220,
                new Column("cycles", () -> 4.6, LineCost::cycles, cost -> cost.isLong() || cost.branchCrossesPage()));
        editor.addGutterColumn(230, new Column("form", () -> hasForms ? 4.8 : 0, LineCost::form, LineCost::isLong));
        editor.addRemarks(line -> figures(line)
                .filter(figures -> shown.get() && !figures.stale())
                .map(figures -> figures.cost().remark())
                .filter(text -> !text.isEmpty())
                .map(text -> new Remark(text, "remark-cost")));
        editor.onLinesMoved(known::clear);
        editor.watch(shown, on -> editor.refresh());
        if (editor.path().isEmpty() && editor.id() instanceof SourceId.OnDisk) {
            // A file of the OS, which is in no project's build.
            new Latest().compute(() -> Optional.of(BuiltInSources.os()), this::follow);
        } else {
            editor.watch(projects.build(), this::follow);
        }
    }

    private void follow(Optional<Build> build) {
        latest = build.flatMap(built -> BuiltCopy.of(built, editor.id()));
        if (build.map(Build::succeeded).orElse(true)) {
            lastGood = latest;
        }
        hasForms = hasForms
                || latest.map(copy -> LineCost.hasForms(copy.build(), editor.id()))
                        .orElse(false);
        known.clear();
        editor.refresh();
    }

    private Optional<Figures> figures(int line) {
        return known.computeIfAbsent(
                line,
                key -> costIn(latest, line, false)
                        .or(() -> latest.equals(lastGood) ? Optional.empty() : costIn(lastGood, line, true)));
    }

    private Optional<Figures> costIn(Optional<BuiltCopy> copy, int line, boolean stale) {
        return copy.flatMap(built -> editor.lineIn(built.file(), line).stream()
                .boxed()
                .filter(at -> !stale || built.file().line(at).equals(editor.line(line)))
                .findFirst()
                .flatMap(at -> LineCost.of(built.build(), editor.id(), at))
                .map(cost -> new Figures(cost, stale)));
    }

    private final class Column implements GutterColumn {
        private final String name;
        private final DoubleSupplier width;
        private final Function<LineCost, String> words;
        private final Predicate<LineCost> costly;

        Column(String name, DoubleSupplier width, Function<LineCost, String> words, Predicate<LineCost> costly) {
            this.name = name;
            this.width = width;
            this.words = words;
            this.costly = costly;
        }

        @Override
        public double width() {
            return shown.get() ? width.getAsDouble() : 0;
        }

        @Override
        public int spareness() {
            return SPARENESS.getOrDefault(name, 0);
        }

        @Override
        public String title() {
            return name;
        }

        @Override
        public GutterCell newCell() {
            Text text = Widgets.styled(new Text(), "cost", "cost-" + name);
            Widgets.explain(text, () -> text.getUserData() instanceof LineCost cost ? cost.explanation() : "");
            return new GutterCell(text, line -> {
                Optional<Figures> figures = figures(line);
                Optional<LineCost> cost = figures.map(Figures::cost);
                text.setUserData(cost.orElse(null));
                text.setText(cost.map(words).orElse(""));
                text.pseudoClassStateChanged(
                        STALE, figures.filter(Figures::stale).isPresent());
                text.pseudoClassStateChanged(COSTLY, cost.filter(costly).isPresent());
            });
        }
    }
}
