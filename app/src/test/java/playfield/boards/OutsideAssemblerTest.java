package playfield.boards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import playfield.assembler.cosmac.Rca1802;
import playfield.assembler.cpu.Disassembler;
import playfield.assembler.cpu.Instruction;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.result.Bytes;

/** Assembles every form of every 1802 mnemonic. */
class OutsideAssemblerTest {
    private static final Rca1802 CPU = Rca1802.CPU;

    /** The statements, for code that starts at $0100. */
    private static List<String> everyForm() {
        List<String> statements = new ArrayList<>();
        int address = 0x100;
        for (Mnemonic mnemonic : CPU.mnemonics()) {
            for (Opcode opcode : CPU.opcodes(mnemonic)) {
                int operand =
                        switch (opcode.mode()) {
                            case REGISTER, PORT -> opcode.code() & opcode.mode().selectorMask();
                            case IMMEDIATE -> 0xA5;
                            case IN_PAGE -> ((address + 1) & 0xFF00) | 0x5A;
                            case HIGH_FIRST -> 0x1234;
                            default -> -1;
                        };
                statements.add(" " + mnemonic.name() + (operand < 0 ? "" : " " + operand));
                address += opcode.size();
            }
        }
        return statements;
    }

    private static Bytes assembled(List<String> statements) {
        String source = ".section absolute at $0100, root, exempt\ncode\n" + String.join("\n", statements) + "\n.ends";
        return Boards.elf("", source).outputs().get(0).bytes();
    }

    @Test
    void everyOpcodeButOneIsAssembledAndItsDisassemblyAssemblesBack() {
        Bytes bytes = assembled(everyForm());
        List<Instruction> read = Disassembler.range(CPU, address -> bytes.get(address - 0x100), 0x100, bytes.size());
        assertThat(assembled(read.stream().map(one -> " " + one.text()).toList()))
                .isEqualTo(bytes);
        assertThat(IntStream.range(0, 256).filter(code -> CPU.decode(code) == null))
                .containsExactly(0x68);
    }

    @Test
    void sbAssemblerGivesTheSameBytes(@TempDir Path folder) throws Exception {
        String outside = System.getenv("PLAYFIELD_OUTSIDE");
        assumeTrue(outside != null && Files.exists(Path.of(outside, "sbasm3/sbasm.py")), "SB-Assembler 3 is absent");
        List<String> statements = everyForm();
        Files.writeString(
                folder.resolve("all.asm"),
                " .cr 1802\n .tf all.bin,bin\n .or $0100\n" + String.join("\n", statements) + "\n");
        Process process = new ProcessBuilder(
                        "python3", Path.of(outside, "sbasm3/sbasm.py").toString(), "all.asm")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        assertThat(process.waitFor())
                .as(Files.readString(folder.resolve("log")))
                .isZero();
        assertThat(Bytes.copyOf(Files.readAllBytes(folder.resolve("all.bin")))).isEqualTo(assembled(statements));
    }
}
