package playfield.ui.frame;

import java.util.EnumSet;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import playfield.settings.Store;

/** Properties that start from a {@link Store} and write their changes back to it. */
public final class Stored {
    private Stored() {}

    public static BooleanProperty flag(Store store, String name, boolean absent) {
        var property = new SimpleBooleanProperty(store.flag(name, absent));
        property.addListener((changed, before, now) -> store.put(name, now));
        return property;
    }

    public static IntegerProperty number(Store store, String name, int absent) {
        var property = new SimpleIntegerProperty(store.number(name, absent));
        property.addListener((changed, before, now) -> store.put(name, now.intValue()));
        return property;
    }

    public static <E extends Enum<E>> ObjectProperty<E> choice(Store store, String name, E absent) {
        String stored = store.text(name, "");
        ObjectProperty<E> property = new SimpleObjectProperty<>(EnumSet.allOf(absent.getDeclaringClass()).stream()
                .filter(option -> option.name().equalsIgnoreCase(stored))
                .findFirst()
                .orElse(absent));
        property.addListener(
                (changed, before, now) -> store.put(name, now.name().toLowerCase(Locale.ROOT)));
        return property;
    }

    public static StringProperty text(Store store, String name, String absent) {
        var property = new SimpleStringProperty(store.text(name, absent));
        property.addListener((changed, before, now) -> store.put(name, now));
        return property;
    }
}
