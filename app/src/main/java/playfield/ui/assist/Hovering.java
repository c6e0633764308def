package playfield.ui.assist;

import java.time.Duration;
import java.util.Optional;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.event.MouseOverTextEvent;
import org.jspecify.annotations.Nullable;
import playfield.assembler.result.Emitted;
import playfield.emulator.atari.Atari;
import playfield.ui.editor.CodeText;
import playfield.ui.editor.Editor;
import playfield.ui.frame.MenuName;
import playfield.ui.frame.Workbench;
import playfield.ui.language.Questions;
import playfield.ui.run.Runner;
import playfield.workspace.chips.Chip;
import playfield.workspace.debug.Debugger;
import playfield.workspace.inspect.Watched;
import playfield.workspace.language.Hover;

/** Shows a card for the word that the mouse rests on, or that the caret is in. */
public final class Hovering {
    private static final Duration REST = Duration.ofMillis(400);
    /** Time enough for the mouse to cross from the word to the card. */
    private static final int GRACE_MILLIS = 250;

    private final Runner runner;
    private final Questions questions;
    private final HoverView view;
    private final Floating floating;
    private final PauseTransition leaving = new PauseTransition(javafx.util.Duration.millis(GRACE_MILLIS));
    private @Nullable Hover shown;

    private Hovering(Workbench bench, Runner runner) {
        this.runner = runner;
        questions = new Questions(bench);
        view = new HoverView(
                fix -> {
                    hide();
                    Fixing.apply(bench, fix);
                },
                span -> {
                    hide();
                    bench.editors().reveal(span);
                });
        floating = new Floating(view);
        leaving.setOnFinished(event -> floating.hide());
        view.setOnMouseEntered(event -> leaving.stop());
        view.setOnMouseExited(event -> leave());
    }

    public static void install(Workbench bench, Runner runner) {
        var hovering = new Hovering(bench, runner);
        bench.editors().addFeature(hovering::attach);
        bench.editors().active().subscribe(editor -> hovering.hide());
        bench.commands()
                .add("Show Hover", bench.editors().onActive(hovering::showAtCaret))
                .key("Shortcut+I")
                .menu(MenuName.VIEW, 15)
                .enabledWhen(Questions.canAsk(bench));
    }

    private void attach(Editor editor) {
        if (!Questions.isSource(editor)) {
            return;
        }
        CodeText area = editor.area();
        area.setMouseOverTextDelay(REST);
        area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN, event -> {
            if (!floating.isShowing()) {
                int offset = event.getCharacterIndex();
                questions.ask(editor, source -> Hover.at(source, offset), found -> show(editor, found));
            }
        });
        area.addEventHandler(MouseEvent.MOUSE_MOVED, event -> {
            questions.cancel();
            if (floating.isBeside(event.getSceneX(), event.getSceneY())) {
                leaving.stop();
            } else {
                leave();
            }
        });
        area.addEventHandler(MouseEvent.MOUSE_EXITED, event -> leave());
        area.addEventFilter(KeyEvent.KEY_PRESSED, event -> hide());
        editor.onEdit(this::hide);
        Floating.onDisturbed(editor, this::hide);
    }

    private void showAtCaret(Editor editor) {
        int caret = editor.area().getCaretPosition();
        questions.ask(
                editor,
                source -> Hover.at(source, caret).or(() -> Hover.at(source, Math.max(0, caret - 1))),
                found -> show(editor, found));
    }

    private void show(Editor editor, Optional<Hover> found) {
        found.filter(hover -> floating.aimAt(editor, hover.start(), hover.end()))
                .ifPresent(hover -> {
                    leaving.stop();
                    view.show(hover);
                    floating.show(true, 12);
                    shown = hover;
                    hover.name().ifPresent(name -> addContents(hover, name));
                });
    }

    /** The card does not wait for the machine's answer. */
    private void addContents(Hover hover, String name) {
        runner.whenDone(
                "read " + name,
                runner.session().query(debugger -> contentsOf(name, debugger)),
                answer -> answer.flatMap(contents -> contents)
                        .filter(contents -> floating.isShowing() && hover.equals(shown))
                        .ifPresent(contents -> {
                            view.show(hover.holding(contents));
                            floating.show(true, 12);
                        }));
    }

    /** What a name's bytes hold. Empty for a plain number, for code, and for a chip, which reads other than it is written. */
    private static Optional<String> contentsOf(String name, Debugger debugger) {
        Watched watched = Watched.of(name, debugger);
        boolean hasChips = debugger.machine() instanceof Atari;
        return watched.address().stream()
                .filter(address -> !(hasChips && Chip.at(address).isPresent()))
                .filter(address -> debugger.source()
                        .codeAt(address)
                        .filter(Emitted::isCode)
                        .isEmpty())
                .mapToObj(address -> watched.value() + (watched.kind() == Watched.Kind.DEAD ? ", not live" : ""))
                .findFirst();
    }

    private void leave() {
        if (floating.isShowing() && leaving.getStatus() != Animation.Status.RUNNING) {
            leaving.playFromStart();
        }
    }

    private void hide() {
        questions.cancel();
        floating.hide();
    }
}
