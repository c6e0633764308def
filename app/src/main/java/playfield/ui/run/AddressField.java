package playfield.ui.run;

import java.util.function.IntConsumer;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import playfield.ui.widgets.Widgets;

/** A field that takes an address, as a number, a symbol or an expression on the running machine. */
public final class AddressField {
    private AddressField() {}

    public static TextField of(Runner runner, IntConsumer go) {
        TextField field = Widgets.styled(Widgets.field("Go to an address or a symbol"), "address-field");
        field.setMinWidth(Region.USE_PREF_SIZE);
        field.setOnAction(event -> {
            field.selectAll();
            runner.findAddress(field.getText(), go);
        });
        return field;
    }
}
