package playfield.assembler.emit;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.machine.Container;
import playfield.assembler.machine.Pool;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.patch.Extent;
import playfield.assembler.patch.Image;
import playfield.assembler.place.Addresses;
import playfield.assembler.project.RunTime;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.Location;
import playfield.assembler.result.Segment;
import playfield.assembler.size.Sizes;
import playfield.assembler.storage.Packed;

/**
 * What a Container has to hold.
 *
 * @param memory the bytes of ordinary memory when the program starts, ROM included, in Project order
 * @param banked the bytes of the Panes, a family's once for each member
 * @param storage the Frames and Payloads
 */
public record Contents(List<Part> memory, List<Part> banked, Bytes storage) {
    /**
     * A Section's bytes.
     *
     * @param state the state of its Window that shows them, or {@link Location#NO_BANK}
     */
    public record Part(Section section, int state, Segment segment) {}

    public static Contents of(Program program, Sizes sizes, Addresses addresses, Image image, Packed packed) {
        List<Part> memory = new ArrayList<>(program.sections().size());
        List<Part> banked = new ArrayList<>();
        Pool rom = program.target().romPool();
        boolean hasStorage = program.banking().storage().exists();
        int firstPhase = program.phasing().first();
        boolean isRaw = program.target().container() == Container.RAW;
        boolean hasColdStart = RunTime.hasColdStart(program.target());
        for (Section section : program.sections()) {
            if (!section.hasBytes()
                    || !addresses.isPlaced(section)
                    || addresses.stored(section) < 0
                    || program.device(section.index()) != null) {
                continue;
            }
            Extent extent = isRaw ? new Extent(0, sizes.size(section)) : Extent.of(program, sizes, section);
            if (extent.size() == 0) {
                continue;
            }
            var segment = new Segment(
                    addresses.stored(section) + extent.first(), image.slice(section, extent.first(), extent.end()));
            int bank = addresses.bank(section);
            if (bank != Location.NO_BANK) {
                for (int member = 0;
                        member
                                < program.banking()
                                        .panes()
                                        .get(section.placement().pane())
                                        .members();
                        member++) {
                    banked.add(new Part(section, bank + member, segment));
                }
            } else if (section.placement().pane() >= 0
                    || !hasStorage
                    || rom.overlaps(segment.address(), 1)
                    || (!hasColdStart && program.phases(section).contains(firstPhase))) {
                memory.add(new Part(section, bank, segment));
            }
        }
        return new Contents(memory, banked, packed.bytes());
    }

    /** One unit of storage, as far as it is used. */
    Bytes unit(int unit, int unitSize) {
        return storage.slice(unit * unitSize, Math.min(storage.size(), (unit + 1) * unitSize));
    }

    /** Makes one segment of each run of parts that start where the last ended. */
    static List<Segment> joined(List<Part> parts) {
        List<Segment> segments = new ArrayList<>();
        for (int i = 0; i < parts.size(); ) {
            int start = parts.get(i).segment.address();
            List<Bytes> run = new ArrayList<>();
            for (int end = start; i < parts.size() && parts.get(i).segment.address() == end; i++) {
                run.add(parts.get(i).segment.bytes());
                end += parts.get(i).segment.bytes().size();
            }
            segments.add(new Segment(start, Bytes.join(run)));
        }
        return segments;
    }
}
