package playfield.ui.unfolding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import playfield.assembler.result.Build;
import playfield.assembler.result.Emitted;
import playfield.assembler.result.SymbolInfo;
import playfield.assembler.source.SourceFile;
import playfield.ui.editor.Anchor;
import playfield.ui.editor.Editor;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.workspace.language.Listing;

/** The unfolded lines of one editor. */
public final class Unfolding {
    private static final int GUTTER_ORDER = 400;
    private static final int NO_ADDRESS = -1;

    private final Workbench bench;
    private final Editor editor;
    private final List<Fold> folds = new ArrayList<>();
    private final Map<Integer, Node> inlays = new HashMap<>();
    private @Nullable Fold stop;
    private @Nullable Build build;
    private @Nullable SourceFile built;

    private record Fold(Anchor lineStart, ListingView view) {}

    private Unfolding(Workbench bench, Editor editor) {
        this.bench = bench;
        this.editor = editor;
    }

    public static void install(Workbench bench) {
        bench.addStylesheet("language.css");
        bench.editors().addFeature(editor -> new Unfolding(bench, editor).attach());
        bench.commands()
                .add(
                        "Unfold Instructions",
                        bench.editors().onActive(editor -> of(editor).toggleAtCaret()))
                .key("Shortcut+U")
                .menu(MenuName.VIEW, 15)
                .editorMenu(25)
                .enabledWhen(bench.editors()
                        .active()
                        .map(editor -> editor.filter(Editor::isModule).isPresent()));
    }

    public static Unfolding of(Editor editor) {
        return (Unfolding) Objects.requireNonNull(editor.area().getProperties().get(Unfolding.class));
    }

    /** Unfolds the line that the debugger stopped in, if it is more than one instruction, and marks the next to run. */
    public void showStop(int line, List<Emitted> statements, Function<String, List<SymbolInfo>> named, int pc) {
        Listing listing = Listing.of(statements, named, pc);
        stop = listing.rows().size() > 1 && line <= editor.lineCount() ? fold(line) : null;
        if (stop != null) {
            stop.view().show(listing);
        }
        place();
    }

    public void hideStop() {
        stop = null;
        place();
    }

    boolean canUnfold(int line) {
        return built != null && editor.lineIn(built, line).stream().anyMatch(this::unfoldsInBuild);
    }

    boolean isUnfolded(int line) {
        return inlays.containsKey(line);
    }

    void toggle(int line) {
        if (stop != null && lineOf(stop) == line) {
            stop = null;
            folds.removeIf(fold -> lineOf(fold) == line);
        } else if (!folds.removeIf(fold -> lineOf(fold) == line)) {
            folds.add(fold(line));
        }
        fill();
    }

    private void attach() {
        editor.area().getProperties().put(Unfolding.class, this);
        editor.addInlays(line -> Optional.ofNullable(inlays.get(line)));
        editor.onEdit(this::place);
        if (editor.isModule()) {
            editor.addGutterColumn(GUTTER_ORDER, new ChevronColumn(this));
            editor.watch(bench.projects().build(), this::follow);
        }
    }

    private void follow(Optional<Build> latest) {
        build = latest.orElse(null);
        built = latest.stream()
                .flatMap(it -> it.files().stream())
                .filter(file -> file.id().equals(editor.id()))
                .findFirst()
                .orElse(null);
        fill();
        editor.refresh();
    }

    private void toggleAtCaret() {
        int line = editor.caretLine();
        if (canUnfold(line) || isUnfolded(line)) {
            toggle(line);
        } else {
            bench.dialogs().notice("Only a macro use, a .dispatch or a long Jcc in kept code can be unfolded.");
        }
    }

    private boolean unfoldsInBuild(int line) {
        return build != null && Listing.unfolds(build.code().onLine(editor.id(), line), line);
    }

    /** A fold outlives a build in which its line is broken, and shows nothing meanwhile. */
    private void fill() {
        for (Fold fold : folds) {
            int line = lineOf(fold);
            Listing listing = new Listing(List.of(), 0, 0);
            if (build != null && built != null && canUnfold(line)) {
                List<Emitted> statements = build.code()
                        .onLine(editor.id(), editor.lineIn(built, line).orElseThrow());
                listing = Listing.of(statements, build.symbols()::named, NO_ADDRESS);
            }
            fold.view().show(listing);
        }
        place();
    }

    private void place() {
        boolean hadInlays = !inlays.isEmpty();
        inlays.clear();
        folds.stream().filter(fold -> !fold.view().isEmpty()).forEach(fold -> inlays.put(lineOf(fold), fold.view()));
        if (stop != null) {
            inlays.put(lineOf(stop), stop.view());
        }
        if (hadInlays || !inlays.isEmpty()) {
            editor.refresh();
        }
    }

    private Fold fold(int line) {
        return new Fold(editor.anchor(editor.lineStart(line)), new ListingView(bench.editors()::reveal));
    }

    private int lineOf(Fold fold) {
        return editor.lineOf(fold.lineStart().offset());
    }
}
