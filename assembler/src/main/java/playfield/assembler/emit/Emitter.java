package playfield.assembler.emit;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import playfield.assembler.machine.Container;
import playfield.assembler.merge.Symbol;
import playfield.assembler.model.Program;
import playfield.assembler.place.Addresses;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.OutputFile;
import playfield.assembler.result.Segment;

/** The Emit pass, for a program without errors. */
public final class Emitter {
    private Emitter() {}

    public static Output emit(
            Program program,
            Addresses addresses,
            Contents contents,
            UnaryOperator<List<Segment>> compression,
            OptionalInt entry) {
        Container container = program.target().container();
        String name = program.project().name() + "." + container.extension();
        if (container == Container.RAW) {
            return RawImage.of(
                    contents.memory().stream().map(Contents.Part::segment).toList(), name);
        }
        Function<String, OptionalInt> added = label -> {
            Symbol symbol = program.symbols().added(label);
            return symbol == null ? OptionalInt.empty() : OptionalInt.of((int) addresses.value(program.value(symbol)));
        };
        List<Segment> segments = Contents.joined(contents.memory());
        byte[] file =
                switch (container) {
                    case ATR ->
                        Atr.write(
                                contents, program, added.apply("ngaBootSector").orElseThrow());
                    case CAR -> Car.write(contents, program.banking().board().orElseThrow());
                    default ->
                        Xex.write(
                                compression.apply(Stream.concat(
                                                segments.stream(),
                                                BankLoading.segments(contents, program.banking(), added).stream())
                                        .toList()),
                                added.apply("ngaStart").orElseGet(entry::orElseThrow));
                };
        return new Output(segments, List.of(new OutputFile(name, Bytes.copyOf(file))));
    }
}
