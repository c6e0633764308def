package playfield.assembler.burn;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import playfield.assembler.emit.Output;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Container;
import playfield.assembler.machine.Device;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.patch.Image;
import playfield.assembler.place.Addresses;
import playfield.assembler.project.Burning;
import playfield.assembler.project.RunTime;
import playfield.assembler.result.Bytes;
import playfield.assembler.result.OutputFile;
import playfield.assembler.size.Sizes;
import playfield.assembler.source.Notation;
import playfield.assembler.targetfile.Block;
import playfield.assembler.targetfile.Encoding;
import playfield.assembler.targetfile.TargetFormat;

/** Writes the target files. Every byte of the program goes into some file, or else that is an error. */
public final class Burner {
    private final Program program;
    private final Findings findings;
    private final List<Stored> stored = new ArrayList<>();
    private final List<OutputFile> files = new ArrayList<>();
    private boolean keepsContainer = true;

    /** A Section's bytes, where they start in their memory, counted in bytes, and which of them some file holds. */
    private record Stored(Section section, @Nullable Device device, long start, Bytes bytes, BitSet written) {}

    private Burner(Program program, Findings findings) {
        this.program = program;
        this.findings = findings;
    }

    public static Burner burn(
            Program program, Sizes sizes, Addresses addresses, Image image, FormatChoice choice, Findings findings) {
        var burner = new Burner(program, findings);
        Burning burning = program.project().burning();
        if (choice.format().isPresent()
                || choice.lineLength().isPresent()
                || !burning.outputs().isEmpty()
                || !burning.devices().isEmpty()) {
            boolean isStored =
                    program.banking().storage().exists() && program.phasing().hasEdges();
            if (program.phasing().count() > 1
                    || isStored
                    || RunTime.hasColdStart(program.target())
                    || !program.banking().panes().isEmpty()) {
                findings.report(
                        Code.UNSUPPORTED,
                        null,
                        "a target file holds one image of memory, so it takes one Phase, no Panes and nothing from storage");
                return burner;
            }
            burner.gather(sizes, addresses, image);
            burner.outputs(burning, choice).forEach(burner::write);
            burner.requireAllWritten();
        }
        return burner;
    }

    /** The Container's output with the target files after it, or in its place. */
    public Output joinedTo(Output container) {
        List<OutputFile> all = new ArrayList<>(keepsContainer ? container.files() : List.of());
        all.addAll(files);
        return new Output(container.segments(), all);
    }

    private void gather(Sizes sizes, Addresses addresses, Image image) {
        for (Section section : program.sections()) {
            if (section.hasBytes()
                    && addresses.isPlaced(section)
                    && addresses.stored(section) >= 0
                    && sizes.size(section) > 0) {
                Device device = program.device(section.index());
                long start = (long) addresses.stored(section) * width(device);
                stored.add(
                        new Stored(section, device, start, image.slice(section, 0, sizes.size(section)), new BitSet()));
            }
        }
    }

    /** Those that are declared, then one for each device that has none; the user's choice is laid over the first file. */
    private List<Burning.Output> outputs(Burning burning, FormatChoice choice) {
        List<Burning.Output> outputs = new ArrayList<>(burning.outputs());
        String stem = program.project().name();
        Encoding usual = choice.over(
                outputs.isEmpty()
                        ? Encoding.of(TargetFormat.INT)
                        : outputs.get(0).encoding());
        for (Device device : burning.devices()) {
            if (!holds(outputs, device) && hasBytesIn(device)) {
                outputs.add(undeclared(stem + "-" + device.name(), usual, Burning.Part.of(device)));
            }
        }
        boolean replacesRaw = holds(outputs, null) || (!outputs.isEmpty() && !hasBytesIn(null));
        keepsContainer = program.target().container() != Container.RAW || !replacesRaw;
        if (!keepsContainer) {
            outputs.set(0, chosen(outputs.get(0), choice));
        } else if (choice.format().isPresent()) {
            keepsContainer = false;
            outputs.add(0, undeclared(stem, choice.over(Encoding.of(TargetFormat.BIN)), Burning.Part.MEMORY));
        } else if (choice.lineLength().isPresent()) {
            findings.report(Code.BAD_OUTPUT, null, "a line length is given, and no format that has lines");
        }
        return outputs;
    }

    private static Burning.Output chosen(Burning.Output own, FormatChoice choice) {
        Encoding chosen = choice.over(own.encoding());
        String name = chosen.format() == own.encoding().format()
                ? own.name()
                : own.name().replaceFirst("\\.[^.]*$", "") + "."
                        + chosen.format().extension();
        return new Burning.Output(name, own.span(), chosen, own.parts());
    }

    private boolean hasBytesIn(@Nullable Device device) {
        return stored.stream().anyMatch(each -> Objects.equals(each.device, device));
    }

    private static boolean holds(List<Burning.Output> outputs, @Nullable Device device) {
        return outputs.stream()
                .flatMap(output -> output.parts().stream())
                .anyMatch(part -> Objects.equals(part.device(), device));
    }

    private static Burning.Output undeclared(String stem, Encoding encoding, Burning.Part part) {
        return new Burning.Output(stem + "." + encoding.format().extension(), null, encoding, List.of(part));
    }

    private void write(Burning.Output output) {
        List<Block> blocks = new ArrayList<>();
        output.parts().forEach(part -> collect(part, blocks));
        blocks.sort(Comparator.comparingLong(Block::address));
        List<Block> joined = joined(blocks, output);
        TargetFormat format = output.encoding().format();
        long last = joined.isEmpty() ? 0 : joined.get(joined.size() - 1).end() - 1;
        if (format.wraps(last)) {
            findings.report(
                    Code.ADDRESS_WRAPS,
                    output.span(),
                    "`" + output.name() + "` reaches " + Notation.address(last) + ", and `" + format.word()
                            + "` keeps only the low " + format.addressBits() + " bits of an address");
        }
        for (Burning.Part part : output.parts()) {
            if (part.whole()) {
                joined.add(new Block(part.at(), Bytes.NONE));
            }
        }
        if (!format.hasAddresses() && Encoding.span(joined) > Encoding.LARGEST_IMAGE) {
            findings.report(
                    Code.BEYOND_LIMIT,
                    output.span(),
                    "with its gaps filled, `" + output.name() + "` would pass " + (Encoding.LARGEST_IMAGE >> 20)
                            + " MB; choose a format with addresses, or two files");
        } else {
            files.add(
                    new OutputFile(output.name(), Bytes.copyOf(output.encoding().write(joined))));
        }
    }

    private void collect(Burning.Part part, List<Block> into) {
        long first = (long) part.range().first() * width(part.device());
        long end = first + (long) part.range().size() * width(part.device());
        for (Stored each : stored) {
            int from = (int) Math.max(0, first - each.start);
            int to = (int) Math.min(each.bytes.size(), end - each.start);
            if (from < to && Objects.equals(each.device, part.device())) {
                each.written.set(from, to);
                into.add(
                        new Block(part.at() + each.start + from - first, Bytes.copyOf(each.bytes.toArray(), from, to)));
            }
        }
    }

    /** Makes one block of each run of neighbours, so that a line is short only where the address jumps. */
    private List<Block> joined(List<Block> sorted, Burning.Output output) {
        List<Block> runs = new ArrayList<>();
        for (int i = 0; i < sorted.size(); ) {
            long start = sorted.get(i).address();
            var run = new ByteArrayOutputStream();
            while (i < sorted.size() && sorted.get(i).address() == start + run.size()) {
                run.writeBytes(sorted.get(i++).bytes().toArray());
            }
            runs.add(new Block(start, Bytes.copyOf(run.toByteArray())));
            if (i < sorted.size() && sorted.get(i).address() < start + run.size()) {
                findings.report(
                        Code.OUTPUT_OVERLAPS,
                        output.span(),
                        "`" + output.name() + "` would hold two bytes for "
                                + Notation.address(sorted.get(i).address()));
                break;
            }
        }
        return runs;
    }

    private void requireAllWritten() {
        for (Stored each : stored) {
            if (each.written.cardinality() < each.bytes.size() && (each.device != null || !keepsContainer)) {
                findings.report(
                        Code.BYTES_IN_NO_OUTPUT,
                        each.section.span(),
                        "`" + each.section.name() + "` has bytes at "
                                + Notation.address(each.start + each.written.nextClearBit(0))
                                + ", which no output holds; RAM only reserves, so write `.res`, or mark it `readonly`"
                                + " to put it in ROM, or `stored in` a ROM to copy it from there");
            }
        }
    }

    private static int width(@Nullable Device device) {
        return device == null ? 1 : device.width();
    }
}
