package playfield.assembler.emit;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import playfield.assembler.machine.Container;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.patch.Image;
import playfield.assembler.place.Addresses;
import playfield.assembler.result.Segment;
import playfield.assembler.size.Sizes;

/** The Emit pass, for a program without errors. */
public final class Emitter {
    private Emitter() {}

    public static Output emit(Program program, Sizes sizes, Addresses addresses, Image image, OptionalInt entry) {
        Container container = program.target().container();
        List<Segment> parts = new ArrayList<>();
        for (Section section : program.sections()) {
            if (section.hasBytes()
                    && addresses.isPlaced(section)
                    && program.device(section.index()) == null
                    && sizes.size(section) > 0) {
                int first = section.first();
                int end = section.end();
                while (container != Container.RAW && !program.chunk(first).emitsBytes()) {
                    first++;
                }
                while (container != Container.RAW && !program.chunk(end - 1).emitsBytes()) {
                    end--;
                }
                parts.add(new Segment(
                        addresses.stored(section) + sizes.offset(first),
                        image.slice(section, sizes.offset(first), sizes.offset(end))));
            }
        }
        String name = program.project().name() + "." + container.extension();
        return switch (container) {
            case RAW -> RawImage.of(parts, name);
            case XEX -> Xex.of(parts, entry.orElseThrow(), name);
        };
    }
}
