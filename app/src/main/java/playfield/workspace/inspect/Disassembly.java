package playfield.workspace.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import playfield.assembler.cpu.Disassembler;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.machine.Target;
import playfield.assembler.result.Emitted;
import playfield.assembler.source.Notation;
import playfield.assembler.source.Span;

/** Memory read as code. The source says where instructions start and what is data, for as long as it matches. */
public final class Disassembly {
    private static final int MOST_DATA = 3;
    /** Decoding from this far back has nearly always fallen into step. */
    private static final int RUN_UP = 24;

    private final MemoryCopy memory;
    private final int anchor;
    private final Labels labels;

    /**
     * An instruction, or a few bytes of data.
     *
     * @param changed whether it is code whose bytes are no longer those that its source made
     */
    public record Row(
            int address,
            int size,
            String label,
            String bytes,
            String text,
            String cycles,
            Optional<Span> source,
            boolean changed) {}

    /** @param anchor an address that, like the program counter, is taken to start an instruction */
    public Disassembly(MemoryCopy memory, int anchor) {
        this.memory = memory;
        this.anchor = anchor;
        labels = memory.labels();
    }

    /** So many rows from an address, or as many as come before the end of memory. */
    public List<Row> rows(int from, int count) {
        List<Row> rows = new ArrayList<>();
        for (int address = from; address < Target.MEMORY_SIZE && rows.size() < count; address = after(address)) {
            rows.add(row(address));
        }
        return rows;
    }

    /** The start of the row that is so many rows on from an address, or back from it if negative. */
    public int moved(int address, int rows) {
        int at = address;
        for (int row = 0; row < rows && after(at) < Target.MEMORY_SIZE; row++) {
            at = after(at);
        }
        for (int row = 0; row > rows && at > 0; row--) {
            at = rowHolding(at - 1);
        }
        return at;
    }

    /** The start of the row that holds a byte. */
    public int rowHolding(int address) {
        int start = statementAt(address)
                .filter(statement -> statement.isCode() || statement.size() <= RUN_UP)
                .map(Emitted::address)
                .orElse(Math.max(0, address - RUN_UP));
        while (after(start) <= address) {
            start = after(start);
        }
        return start;
    }

    private int after(int address) {
        int end =
                address + (isData(address) ? dataSize(address) : decode(address).size());
        for (int next = address + 1; next < end; next++) {
            if (startsRow(next)) {
                return next;
            }
        }
        return Math.min(end, Target.MEMORY_SIZE);
    }

    private int dataSize(int address) {
        Emitted statement = statementAt(address).orElseThrow();
        int offset = address - statement.address();
        return Math.min(MOST_DATA - offset % MOST_DATA, statement.size() - offset);
    }

    private boolean startsRow(int address) {
        return address == memory.pc()
                || address == anchor
                || statementAt(address)
                        .filter(statement -> statement.address() == address)
                        .isPresent();
    }

    /** Data that the CPU is about to run, as when a program has copied code over it, is code. */
    private boolean isData(int address) {
        return statementAt(address)
                .filter(statement -> statement.isCode()
                        ? statement.instructions().stream().allMatch(one -> address >= one.address() + one.size())
                        : !holds(statement, memory.pc()))
                .isPresent();
    }

    private static boolean holds(Emitted statement, int address) {
        return address >= statement.address() && address < statement.address() + statement.size();
    }

    private Row row(int address) {
        int size = after(address) - address;
        Instruction instruction = decode(address);
        boolean isCode = !isData(address) && instruction.size() == size;
        Optional<Emitted> statement = statementAt(address);
        List<Integer> values =
                IntStream.range(address, address + size).mapToObj(memory::peek).toList();
        return new Row(
                address,
                size,
                labels.at(address).orElse(""),
                values.stream().map("%02X"::formatted).collect(Collectors.joining(" ")),
                isCode
                        ? labels.text(instruction)
                        : values.stream()
                                .map(value -> Notation.hex(value, 2))
                                .collect(Collectors.joining(",", ".byte ", "")),
                isCode && instruction.opcode() != null ? instruction.cycles().toString() : "",
                statement.map(Emitted::span),
                statement
                        .filter(built -> built.isCode() && differs(built, address, size))
                        .isPresent());
    }

    private boolean differs(Emitted statement, int address, int size) {
        return IntStream.range(address, address + size)
                .filter(at -> holds(statement, at))
                .anyMatch(at -> statement.bytes().get(at - statement.address()) != memory.peek(at));
    }

    private Instruction decode(int address) {
        return Disassembler.at(memory.cpu(), memory::peek, address);
    }

    private Optional<Emitted> statementAt(int address) {
        return address < Target.MEMORY_SIZE ? memory.source().statementAt(address) : Optional.empty();
    }
}
