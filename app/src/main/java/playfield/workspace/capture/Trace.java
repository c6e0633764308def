package playfield.workspace.capture;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Disassembler;
import playfield.emulator.machine.Machine;
import playfield.emulator.machine.Observer;
import playfield.emulator.machine.Register;

/** Writes a line for each instruction as it is about to run: cycle, beam position, address, text and registers. */
public final class Trace implements Observer {
    private static final HexFormat HEX = HexFormat.of().withUpperCase();
    private static final int TEXT_WIDTH = 14;

    private final Machine machine;
    private final Cpu cpu;
    private final Writer out;
    private final long origin;
    private final List<Register> registers;
    private final StringBuilder line = new StringBuilder();

    /** Cycles count from the machine's present one. A failed write comes out of the run as an unchecked exception. */
    public Trace(Machine machine, Cpu cpu, Writer out) {
        this.machine = machine;
        this.cpu = cpu;
        this.out = out;
        origin = machine.cycles();
        registers = machine.registers().stream()
                .filter(register -> !register.name().equals("pc"))
                .toList();
    }

    @Override
    public void instruction(long cycle, int address) {
        write(cycle, address, Disassembler.at(cpu, machine::peek, address).text());
    }

    @Override
    public void interrupt(long cycle, String name) {
        write(cycle, machine.pc(), "(" + name + ")");
    }

    private void write(long cycle, int address, String text) {
        line.setLength(0);
        appendRight(cycle - origin, 10);
        machine.video().map(video -> video.beam()).ifPresent(beam -> {
            appendRight(beam.line(), 4);
            line.append(':');
            appendRight(beam.cycle(), 3);
        });
        line.append("  ").append(HEX.toHexDigits(address, 4)).append("  ").append(text);
        line.append(" ".repeat(Math.max(0, TEXT_WIDTH - text.length())));
        for (Register register : registers) {
            line.append(' ').append(register.name().toUpperCase(Locale.ROOT)).append('=');
            line.append(HEX.toHexDigits(machine.register(register.name()), register.digits()));
        }
        try {
            out.append(line.append('\n'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void appendRight(long number, int width) {
        String digits = Long.toString(number);
        line.append(" ".repeat(Math.max(0, width - digits.length()))).append(digits);
    }
}
