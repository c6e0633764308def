package playfield.ui.breakpoints;

import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import playfield.ui.widgets.Widgets;

/** A breakpoint's mark: grey if it is off, hollow if it cannot bind, and a diamond if it does not always stop. */
class Dot extends Label {
    private static final PseudoClass SET = PseudoClass.getPseudoClass("set");
    private static final PseudoClass OFF = PseudoClass.getPseudoClass("off");
    private static final PseudoClass UNBOUND = PseudoClass.getPseudoClass("unbound");
    private static final PseudoClass QUALIFIED = PseudoClass.getPseudoClass("qualified");

    Dot() {
        getStyleClass().add("breakpoint");
        setGraphic(Widgets.styled(new Region(), "dot"));
    }

    void show(Optional<Entry> entry, boolean unbound) {
        pseudoClassStateChanged(SET, entry.isPresent());
        pseudoClassStateChanged(OFF, entry.filter(one -> !one.enabled()).isPresent());
        pseudoClassStateChanged(QUALIFIED, entry.filter(Entry::isQualified).isPresent());
        pseudoClassStateChanged(UNBOUND, unbound);
    }
}
