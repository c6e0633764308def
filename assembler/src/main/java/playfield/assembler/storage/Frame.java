package playfield.assembler.storage;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import playfield.assembler.machine.Pool;
import playfield.assembler.model.Links;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.patch.Extent;
import playfield.assembler.phase.Edge;
import playfield.assembler.phase.Residence;
import playfield.assembler.place.Addresses;
import playfield.assembler.prune.Pruning;
import playfield.assembler.result.Phases;
import playfield.assembler.size.Sizes;

/**
 * The list that tells the run-time code what to do on one edge. It holds:
 *
 * <ol>
 *   <li>the entry's address less one, high byte first, as {@code rts} takes it from the stack;
 *   <li>batches of blocks, each a count of bytes and then six for each block: unit, offset, destination and decoder. A
 *       batch that is not full is the last;
 *   <li>a count of Cells, and for each its address and the address to put there;
 *   <li>each Window's base.
 * </ol>
 *
 * @param loads the Sections that it brings in
 */
public record Frame(Edge edge, List<Section> loads, List<Links.Slot> cells, int position, int size) {
    /** The run-time code reads so many blocks at a time, so that a disk seldom goes back to the Frame. */
    private static final int BATCH = 16;

    private static final int BLOCK_SIZE = 6;
    private static final int CELL_SIZE = 4;

    /** The Frames of a placed program, one after another from the start of storage. */
    public static List<Frame> all(
            Program program, Pruning pruning, Sizes sizes, Residence residence, Addresses addresses) {
        if (!program.banking().storage().exists() || residence.edges().isEmpty()) {
            return List.of();
        }
        Pool rom = program.target().romPool();
        List<Section> loaded = pruning.kept().stream()
                .filter(section -> residence.isLoaded(section)
                        && addresses.isPlaced(section)
                        && addresses.stored(section) >= 0
                        && sizes.size(section) > 0
                        && !rom.overlaps(addresses.stored(section), 1))
                .filter(section -> Extent.of(program, sizes, section).size() > 0)
                .toList();
        List<Frame> frames = new ArrayList<>();
        int position = 0;
        for (Edge edge : residence.edges()) {
            List<Section> loads = loaded.stream()
                    .filter(section -> edge.brings(program.phases(section)))
                    .toList();
            List<Links.Slot> cells = program.links().slots().values().stream()
                    .filter(slot -> edge.from() != Phases.Edge.COLD_START
                            && pruning.isKept(slot.cell())
                            && slot.implementations().containsKey(edge.to()))
                    .toList();
            int size = 2
                    + (loads.size() / BATCH + 1)
                    + BLOCK_SIZE * loads.size()
                    + 1
                    + CELL_SIZE * cells.size()
                    + program.links().driven();
            frames.add(new Frame(edge, loads, cells, position, size));
            position += size;
        }
        return frames;
    }

    public static Map<Edge, Integer> positions(List<Frame> frames) {
        return frames.stream().collect(Collectors.toMap(Frame::edge, Frame::position));
    }

    /**
     * Its bytes.
     *
     * @param payloads by Section
     */
    byte[] write(Program program, Addresses addresses, Map<Integer, Payload> payloads) {
        ByteBuffer out = ByteBuffer.allocate(size);
        Term.Address entry = program.links().entries().get(edge.to());
        out.putShort((short) (entry == null ? 0 : addresses.value(entry) - 1));
        out.order(ByteOrder.LITTLE_ENDIAN);
        for (int first = 0; first <= loads.size(); first += BATCH) {
            List<Section> batch = loads.subList(first, Math.min(loads.size(), first + BATCH));
            out.put((byte) (BLOCK_SIZE * batch.size()));
            for (Section section : batch) {
                Payload payload = requireNonNull(payloads.get(section.index()));
                out.put(program.banking().storage().positionBytes(payload.position()));
                out.putShort((short) payload.destination());
                out.put((byte) program.links().formats().indexOf(payload.format()));
            }
        }
        out.put((byte) cells.size());
        for (Links.Slot slot : cells) {
            out.putShort((short) (addresses.address(slot.cell()) + slot.addressOffset()));
            out.putShort((short)
                    addresses.value(requireNonNull(slot.implementations().get(edge.to()))));
        }
        program.phasing()
                .get(edge.to())
                .bases()
                .subList(0, program.links().driven())
                .forEach(base -> out.put(base.byteValue()));
        return out.array();
    }
}
