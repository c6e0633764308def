package playfield.ui.frame;

import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import playfield.ui.widgets.Widgets;

/** A pane in a dock. Its content is made when it is first shown. */
public final class DockedPane {
    private final String title;
    private final DockView dock;
    private final Function<ObservableValue<Boolean>, Node> maker;
    private final ReadOnlyBooleanWrapper showing = new ReadOnlyBooleanWrapper();
    private final StringProperty badge = new SimpleStringProperty("");
    private final BooleanProperty listed = new SimpleBooleanProperty(true);
    private final Command command;
    private @Nullable Node content;

    DockedPane(String title, DockView dock, Function<ObservableValue<Boolean>, Node> maker, Commands commands) {
        this.title = title;
        this.dock = dock;
        this.maker = maker;
        command = commands.add("Show " + title, this::focus).menu(MenuName.VIEW, 20);
    }

    /** The command that shows and focuses this pane; give it a key or an icon. */
    public Command command() {
        return command;
    }

    /** Makes it its dock's first pane, which is the one that a new user sees. */
    public void putFirst() {
        dock.putFirst(this);
    }

    /** Keeps its title out of the dock's row until it is first shown, as suits the results of a search. */
    public void listOnceShown() {
        listed.set(false);
    }

    /** Brings the pane to the front of its dock, and leaves the focus where it is. */
    public void show() {
        dock.show(this);
    }

    /** Shows the pane and gives the focus to its first control. */
    public void focus() {
        show();
        content().applyCss();
        Widgets.focusFirst(content());
    }

    /** Whether the pane can be seen. A pane that cannot should do no work. */
    public ReadOnlyBooleanProperty showing() {
        return showing.getReadOnlyProperty();
    }

    /** A count or a word beside the title; empty for none. */
    public StringProperty badge() {
        return badge;
    }

    ObservableValue<Boolean> listed() {
        return listed;
    }

    String title() {
        return title;
    }

    Node content() {
        if (content == null) {
            content = maker.apply(showing());
        }
        return content;
    }

    void setShowing(boolean now) {
        showing.set(now);
        listed.set(listed.get() || now);
    }
}
