package playfield.workspace.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.Span;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.CallStack;

/**
 * One routine of the call stack, and where it is or will go on.
 *
 * @param interrupt the interrupt that entered it, such as {@code vbi}; empty if it was called, or is the outermost
 * @param entered the moment just before it was entered; empty for the outermost
 */
public record Call(String routine, String interrupt, String place, Optional<Span> source, OptionalLong entered) {
    /** The routine that is running, and then each that waits for the one before it. */
    public static List<Call> stack(Debugger debugger) {
        SourceMap source = debugger.source();
        List<Call> calls = new ArrayList<>();
        int address = debugger.machine().pc();
        for (CallStack.Frame frame : debugger.history().calls().frames()) {
            SourceMap then = source.under(frame.mapping());
            calls.add(new Call(
                    routineAt(address, source).orElseGet(() -> then.nameOf(frame.to())),
                    Objects.requireNonNullElse(frame.interrupt(), ""),
                    source.placeOf(address),
                    spanOf(address, source),
                    OptionalLong.of(frame.moment())));
            address = frame.from();
            source = then;
        }
        calls.add(new Call(
                routineAt(address, source).orElse("main program"),
                "",
                source.placeOf(address),
                spanOf(address, source),
                OptionalLong.empty()));
        return List.copyOf(calls);
    }

    private static Optional<String> routineAt(int address, SourceMap source) {
        return source.codeAt(address).map(statement -> statement.section().name());
    }

    private static Optional<Span> spanOf(int address, SourceMap source) {
        return source.codeAt(address).map(Emitted::span);
    }
}
