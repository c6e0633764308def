package playfield.ui.breakpoints;

import java.util.regex.Pattern;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import playfield.workspace.debug.Breakpoint;

/** A breakpoint as its form has it, field by field. */
final class Draft {
    private static final Pattern WHOLE = Pattern.compile("\\d{1,9}");

    enum Kind {
        WRITE("A write"),
        READ("A read"),
        ACCESS("A read or a write"),
        ADDRESS("Coming to an address"),
        BEAM("The beam at a place"),
        INTERRUPT("An interrupt"),
        LINE("Its line");

        final String title;

        Kind(String title) {
            this.title = title;
        }

        boolean isAccess() {
            return this == WRITE || this == READ || this == ACCESS;
        }
    }

    final ObjectProperty<Kind> kind = new SimpleObjectProperty<>(Kind.LINE);
    final StringProperty address = new SimpleStringProperty("");
    final StringProperty size = new SimpleStringProperty("1");
    final StringProperty scanLine = new SimpleStringProperty("");
    final StringProperty cycle = new SimpleStringProperty("0");
    final StringProperty interrupt = new SimpleStringProperty("");
    final StringProperty condition = new SimpleStringProperty();
    final StringProperty fromHit = new SimpleStringProperty();
    final StringProperty log = new SimpleStringProperty();
    /** What is still wrong; empty once it is a breakpoint. */
    final ObservableValue<String> objection =
            Bindings.createStringBinding(this::object, kind, address, size, scanLine, cycle, fromHit);

    private final Breakpoint.Trigger original;

    Draft(Breakpoint from) {
        original = from.trigger();
        condition.set(from.condition());
        fromHit.set(Integer.toString(from.fromHit()));
        log.set(from.log());
        if (original instanceof Breakpoint.Address on) {
            kind.set(Kind.ADDRESS);
            address.set(on.address());
        } else if (original instanceof Breakpoint.Access on) {
            kind.set(!on.reads() ? Kind.WRITE : on.writes() ? Kind.ACCESS : Kind.READ);
            address.set(on.address());
            size.set(Integer.toString(on.size()));
        } else if (original instanceof Breakpoint.Beam on) {
            kind.set(Kind.BEAM);
            scanLine.set(Integer.toString(on.line()));
            cycle.set(Integer.toString(on.cycle()));
        } else if (original instanceof Breakpoint.Interrupt on) {
            kind.set(Kind.INTERRUPT);
            interrupt.set(on.name());
        }
    }

    Breakpoint breakpoint() {
        Kind chosen = kind.get();
        Breakpoint.Trigger trigger =
                switch (chosen) {
                    case WRITE, READ, ACCESS ->
                        new Breakpoint.Access(
                                address.get().strip(), whole(size), chosen != Kind.WRITE, chosen != Kind.READ);
                    case ADDRESS -> new Breakpoint.Address(address.get().strip());
                    case BEAM -> new Breakpoint.Beam(whole(scanLine), whole(cycle));
                    case INTERRUPT -> new Breakpoint.Interrupt(interrupt.get());
                    case LINE -> original;
                };
        return new Breakpoint(
                trigger, condition.get().strip(), whole(fromHit), log.get().strip());
    }

    private String object() {
        Kind chosen = kind.get();
        if ((chosen.isAccess() || chosen == Kind.ADDRESS) && address.get().isBlank()) {
            return "Give an address or a symbol.";
        } else if (chosen.isAccess() && whole(size) < 1) {
            return "The number of bytes is a whole number from 1.";
        } else if (chosen == Kind.BEAM && (whole(scanLine) < 0 || whole(cycle) < 0)) {
            return "The scan line and the cycle are whole numbers from 0.";
        }
        return whole(fromHit) < 1 ? "The hit to stop from is a whole number from 1." : "";
    }

    /** Negative if it is not a whole number. */
    private static int whole(StringProperty field) {
        String text = field.get().strip();
        return WHOLE.matcher(text).matches() ? Integer.parseInt(text) : -1;
    }
}
