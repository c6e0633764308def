package playfield.ui.breakpoints;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import playfield.workspace.debug.Breakpoint;
import playfield.workspace.debug.SourceLine;

/**
 * One of the user's breakpoints.
 *
 * @param id stays the same while it is edited or moves with its line
 */
record Entry(int id, Breakpoint breakpoint, boolean enabled) {
    Optional<SourceLine> line() {
        return breakpoint.trigger() instanceof Breakpoint.Line on ? Optional.of(on.line()) : Optional.empty();
    }

    Entry with(Breakpoint changed) {
        return new Entry(id, changed, enabled);
    }

    /** Whether there is more to it than its trigger. */
    boolean isQualified() {
        return !breakpoint.equals(Breakpoint.on(breakpoint.trigger()));
    }

    String title() {
        Breakpoint.Trigger trigger = breakpoint.trigger();
        if (trigger instanceof Breakpoint.Address on) {
            return "At " + on.address();
        } else if (trigger instanceof Breakpoint.Access on) {
            return (!on.reads() ? "Write to " : on.writes() ? "Read or write of " : "Read of ")
                    + on.address()
                    + (on.size() == 1 ? "" : ", " + on.size() + " bytes");
        } else if (trigger instanceof Breakpoint.Beam on) {
            return "Beam at line " + on.line() + ", cycle " + on.cycle();
        } else if (trigger instanceof Breakpoint.Interrupt on) {
            return on.name().isBlank()
                    ? "Any interrupt"
                    : "Interrupt: " + on.name().toUpperCase(Locale.ROOT);
        }
        return line().orElseThrow().toString();
    }

    /** Its condition, count and message in words; may be empty. */
    String qualifiers() {
        return Stream.of(
                        breakpoint.condition().isBlank() ? "" : "if " + breakpoint.condition(),
                        breakpoint.fromHit() <= 1 ? "" : "from hit " + breakpoint.fromHit(),
                        breakpoint.log().isBlank() ? "" : "logs " + breakpoint.log())
                .filter(words -> !words.isEmpty())
                .collect(Collectors.joining(", "));
    }
}
