package playfield.ui.breakpoints;

import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javafx.beans.property.StringProperty;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import playfield.ui.widgets.Choice;
import playfield.ui.widgets.Dialogs;
import playfield.ui.widgets.Form;
import playfield.ui.widgets.Widgets;
import playfield.workspace.debug.Breakpoint;

/** The dialog that makes or changes a breakpoint. */
final class BreakpointForm {
    private static final List<String> INTERRUPTS = List.of("", "vbi", "dli", "irq");

    private final Dialogs dialogs;
    private final Breakpoints breakpoints;

    BreakpointForm(Dialogs dialogs, Breakpoints breakpoints) {
        this.dialogs = dialogs;
        this.breakpoints = breakpoints;
    }

    /** Changes the breakpoint with a trigger, or makes one from it. */
    void open(Breakpoint.Trigger trigger) {
        breakpoints
                .find(trigger)
                .ifPresentOrElse(this::open, () -> show(Breakpoint.on(trigger), "Add", breakpoints::add));
    }

    void open(Entry entry) {
        show(entry.breakpoint(), "Change", changed -> breakpoints.replace(entry.with(changed)));
    }

    private void show(Breakpoint from, String verb, Consumer<Breakpoint> done) {
        var draft = new Draft(from);
        var content = Widgets.styled(new VBox(), "breakpoint-form");
        String title = "Breakpoint";
        if (from.trigger() instanceof Breakpoint.Line on) {
            title += " at " + on.line();
        } else {
            addTrigger(content, draft);
        }
        var rest = new Form();
        rest.row("Only if", field("always; or x == 3 && [lives] < 2", draft.condition, "Condition"));
        rest.row("From hit", field("", draft.fromHit, "From hit"));
        rest.row("Log", field("stop; or go on and log: x is {x}", draft.log, "Message to log"));
        Label fault = Widgets.paragraph("", "muted");
        fault.textProperty().bind(draft.objection);
        content.getChildren().addAll(rest, fault);
        dialogs.show(
                title,
                content,
                draft.objection.map(String::isEmpty),
                new Choice(verb, () -> done.accept(draft.breakpoint())),
                Choice.CANCEL);
    }

    private static void addTrigger(VBox content, Draft draft) {
        part(content, draft, kind -> true)
                .choice(
                        "Stop on",
                        List.copyOf(EnumSet.complementOf(EnumSet.of(Draft.Kind.LINE))),
                        kind -> kind.title,
                        draft.kind);
        part(content, draft, kind -> kind.isAccess() || kind == Draft.Kind.ADDRESS)
                .row("Address", field("$0600, score or screen+40", draft.address, "Address"));
        part(content, draft, Draft.Kind::isAccess).row("Bytes", field("", draft.size, "Bytes"));
        Form beam = part(content, draft, kind -> kind == Draft.Kind.BEAM);
        beam.row("Scan line", field("", draft.scanLine, "Scan line"));
        beam.row("Cycle", field("", draft.cycle, "Cycle"));
        part(content, draft, kind -> kind == Draft.Kind.INTERRUPT)
                .choice(
                        "Which",
                        INTERRUPTS,
                        name -> name.isEmpty() ? "Any" : name.toUpperCase(Locale.ROOT),
                        draft.interrupt);
    }

    private static Form part(VBox content, Draft draft, Predicate<Draft.Kind> shown) {
        Form part = Widgets.shownWhen(new Form(), draft.kind.map(shown::test));
        content.getChildren().add(part);
        return part;
    }

    private static TextField field(String example, StringProperty text, String name) {
        TextField field = Widgets.field(name);
        field.setPromptText(example);
        field.textProperty().bindBidirectional(text);
        return field;
    }
}
