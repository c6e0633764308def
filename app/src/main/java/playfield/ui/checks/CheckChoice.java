package playfield.ui.checks;

import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import playfield.settings.Store;
import playfield.ui.frame.Stored;
import playfield.workspace.checks.Check;

/** Which checks stop the program. */
final class CheckChoice {
    private final BooleanProperty all;
    private final Map<Check, BooleanProperty> each = new EnumMap<>(Check.class);
    private volatile Set<Check> wanted = Set.of();

    CheckChoice(Store settings) {
        all = Stored.flag(settings, "checks", true);
        for (Check check : Check.values()) {
            each.put(check, Stored.flag(settings, "checks." + check.id(), true));
        }
        all.subscribe(on -> gather());
        each.values().forEach(one -> one.subscribe(on -> gather()));
    }

    BooleanProperty all() {
        return all;
    }

    Map<Check, BooleanProperty> each() {
        return each;
    }

    void turnOff(Check check) {
        each.getOrDefault(check, all).set(false);
    }

    /** Any thread may ask. */
    boolean isWanted(Check check) {
        return wanted.contains(check);
    }

    private void gather() {
        wanted = each.entrySet().stream()
                .filter(entry -> all.get() && entry.getValue().get())
                .map(Map.Entry::getKey)
                .collect(Collectors.toUnmodifiableSet());
    }
}
