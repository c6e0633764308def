package playfield.workspace.chips;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;
import playfield.workspace.debug.Debugger;
import playfield.workspace.debug.SourceLine;
import playfield.workspace.debug.SourceMap;
import playfield.workspace.history.Mapping;
import playfield.workspace.history.Past;

/**
 * Where a byte or a register got its value.
 *
 * @param words how, such as {@code Written by}
 * @param place what follows the words: a line or an address; may be empty
 * @param cycle when it was written, if history remembers that
 */
public record Origin(String words, String place, Optional<Span> source, OptionalLong cycle) {
    private static final int OS_ROM = 0xC000;

    /** Of a byte that ANTIC fetches, at a moment: the last write, or else the line that put it there. */
    public static Origin ofByte(Debugger debugger, int address, long moment) {
        Mapping seen = debugger.history().mapping().ofAntic();
        return debugger.history()
                .past()
                .lastWrite(address, seen, moment)
                .map(write -> written("Written by", debugger.source(), write))
                .orElseGet(() -> unwritten(debugger.source().under(seen), address));
    }

    /** Of a chip's register, at a moment. Where the OS copied it from its shadow, the shadow's origin follows. */
    public static List<Origin> ofRegister(Debugger debugger, int register, long moment) {
        return debugger.history()
                .past()
                .lastWrite(register, moment)
                .map(write -> ofRegister(debugger, write))
                .orElseGet(() -> List.of(unknown("Set before history begins")));
    }

    public static List<Origin> ofRegister(Debugger debugger, Past.Write write) {
        List<Origin> origins = new ArrayList<>(List.of(written("Written by", debugger.source(), write)));
        Registers.shadowOf(Chip.register(write.address()))
                .filter(shadow ->
                        write.instruction() >= OS_ROM && write.mapping().showsOs())
                .ifPresent(shadow -> origins.add(debugger.history()
                        .past()
                        .lastWrite(shadow.address(), write.moment())
                        .map(set -> written("from " + shadow.name() + ", written by", debugger.source(), set))
                        .orElseGet(() -> unknown("from " + shadow.name() + ", set before history begins"))));
        return List.copyOf(origins);
    }

    private static Origin written(String words, SourceMap map, Past.Write write) {
        Optional<Span> source = map.under(write.mapping()).spanAt(write.instruction());
        String place = source.map(Origin::placeOf).orElseGet(() -> Notation.address(write.instruction()));
        return new Origin(words, place, source, OptionalLong.of(write.cycle()));
    }

    private static Origin unwritten(SourceMap map, int address) {
        return map.spanAt(address)
                .map(span -> new Origin("Unchanged, from", placeOf(span), Optional.of(span), OptionalLong.empty()))
                .orElseGet(() -> unknown("Unchanged since history begins"));
    }

    private static Origin unknown(String words) {
        return new Origin(words, "", Optional.empty(), OptionalLong.empty());
    }

    private static String placeOf(Span span) {
        return SourceLine.of(span).toString();
    }

    @Override
    public String toString() {
        return (words + " " + place).strip();
    }
}
