package playfield.workspace.inspect;

import java.util.Optional;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.History;

/**
 * The instruction that last stored to a byte.
 *
 * @param moment the moment just before it
 * @param words such as {@code game.asm:12 in draw wrote $41, 3 frames ago}
 */
public record LastWrite(int address, long moment, Optional<Span> source, String words) {
    /** Empty if no instruction has, for as far as history goes back. */
    public static Optional<LastWrite> to(int address, Debugger debugger) {
        History history = debugger.history();

        return history.past().lastWrite(address, history.moment()).map(write -> {
            SourceMap source = debugger.source().under(write.mapping());
            Optional<Emitted> statement = source.codeAt(write.instruction());
            String words = source.placeOf(write.instruction())
                    + statement.map(found -> " in " + found.section().name()).orElse("")
                    + " wrote " + Notation.hex(write.value(), 2) + ", "
                    + Clock.of(debugger.machine()).words(debugger.machine().cycles() - write.cycle()) + " ago";
            return new LastWrite(address, write.moment(), statement.map(Emitted::span), words);
        });
    }
}
