package playfield.ui.run;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import playfield.ui.widgets.Widgets;
import playfield.workspace.session.Status;

/** A pane's content, or a few words in its place while the machine is off. */
public final class WhileOn {
    private WhileOn() {}

    public static Node show(Runner runner, Node content, String whenOff) {
        return new StackPane(
                Widgets.shownWhen(content, runner.when(Status::isOn)),
                Widgets.shownWhen(
                        Widgets.paragraph(whenOff, "muted", "when-empty"), runner.when(status -> !status.isOn())));
    }
}
