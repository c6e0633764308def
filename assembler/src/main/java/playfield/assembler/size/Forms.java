package playfield.assembler.size;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import playfield.assembler.cpu.Cpu;
import playfield.assembler.cpu.Cpus;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Target;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Program;
import playfield.assembler.model.Term;
import playfield.assembler.project.Project;
import playfield.assembler.source.Notation;

/** Chooses the encoding of an instruction, or says why there is none. */
final class Forms {
    private final Program program;
    private final Cpu cpu;
    private final Findings findings;

    Forms(Program program, Findings findings) {
        this.program = program;
        this.cpu = program.cpu();
        this.findings = findings;
    }

    @Nullable
    Opcode choose(Chunk chunk, Mnemonic mnemonic) {
        Term operand = chunk.operand();
        boolean namesMemory = chunk.shape() != OperandShape.NONE && chunk.shape() != OperandShape.IMMEDIATE;
        boolean zeroPage = namesMemory && isZeroPage(chunk, operand);
        Opcode opcode = cpu.select(mnemonic, chunk.shape(), zeroPage);
        if (opcode == null) {
            opcode = ofRelative(chunk, mnemonic, zeroPage);
        }
        if (opcode == null) {
            reportNoForm(chunk, mnemonic);
        } else if (chunk.shape() == OperandShape.SELECTOR) {
            opcode = selected(chunk, mnemonic);
        } else if (opcode.mode() == Mode.RELATIVE) {
            checkReach(chunk, mnemonic);
        } else if (namesMemory && chunk.operandSection() < 0 && operand.type() == Term.Type.INTEGER) {
            checkNumber(chunk, operand);
        }
        if (opcode != null && chunk.alternatives() != null) {
            checkAlternatives(chunk, chunk.alternatives(), opcode);
        }
        return opcode;
    }

    /** The opcode that holds the operand's register or port. */
    private Opcode selected(Chunk chunk, Mnemonic mnemonic) {
        List<Opcode> opcodes = cpu.opcodes(mnemonic);
        Mode mode = opcodes.get(0).mode();
        for (Opcode opcode : opcodes) {
            if (chunk.operand() instanceof Term.Value value
                    && value.number() == (opcode.code() & mode.selectorMask())) {
                return opcode;
            }
        }
        if (chunk.operand().type() != Term.Type.BROKEN) {
            chunk.report(
                    findings,
                    Code.BAD_SELECTOR,
                    "`" + mnemonic.name() + "` takes "
                            + mode.selectorText(opcodes.get(0).code()) + " to "
                            + mode.selectorText(mode.selectorMask()));
        }
        return opcodes.get(0);
    }

    private boolean isZeroPage(Chunk chunk, Term operand) {
        if (operand instanceof Term.Value value) {
            return value.number() < Target.ZERO_PAGE_SIZE;
        }
        return chunk.operandSection() >= 0
                ? program.section(chunk.operandSection()).isZeroPage()
                : chunk.shape().isIndirect();
    }

    private void checkNumber(Chunk chunk, Term operand) {
        if (operand instanceof Term.PaneState) {
            chunk.report(
                    findings,
                    Code.PANE_AS_ADDRESS,
                    "a Pane's name is the number of its state, and no address; is a `#` missing?");
        } else if (!(operand instanceof Term.Value value)) {
            chunk.report(
                    findings,
                    Code.OPERAND_UNDECLARED,
                    "this number depends on sizes or addresses, so it cannot decide between one byte and two; is a `#` missing?");
        } else if (value.number() < 0 || value.number() >= Target.MEMORY_SIZE) {
            chunk.report(
                    findings,
                    Code.OPERAND_OUT_OF_MEMORY,
                    "an address lies from $0000 to $FFFF, and this is " + Notation.address(value.number()));
        }
    }

    private void checkReach(Chunk chunk, Mnemonic mnemonic) {

        if (!reaches(program, chunk) && chunk.operand().type() != Term.Type.BROKEN) {
            chunk.report(
                    findings,
                    Code.BRANCH_LEAVES_SECTION,
                    "`" + mnemonic.name()
                            + "` goes to a label of its own Proc or Section, or to a Proc chained by `then`; branch around a `jmp` to go elsewhere");
        }
    }

    /** Whether a branch's target moves together with it. */
    static boolean reaches(Program program, Chunk branch) {
        int target = branch.operandSection();
        return target >= 0 && program.chains().head(target) == program.chains().head(branch.section());
    }

    private @Nullable Opcode ofRelative(Chunk chunk, Mnemonic mnemonic, boolean zeroPage) {
        for (Cpu other : Cpus.all()) {
            Opcode opcode =
                    other.mnemonics().equals(cpu.mnemonics()) ? other.select(mnemonic, chunk.shape(), zeroPage) : null;
            if (opcode != null) {
                String what = "`" + mnemonic.name() + "`"
                        + (cpu.opcodes(mnemonic).isEmpty()
                                ? ""
                                : " with " + chunk.shape().example());
                Findings.Draft draft = chunk.report(
                        findings,
                        Code.OTHER_CPU,
                        what + " needs the `" + other.name() + "`, and this build is for the `" + cpu.name() + "`");
                offerCpu(draft, other);
                return opcode;
            }
        }
        return null;
    }

    private void offerCpu(Findings.Draft draft, Cpu other) {
        Project.Sites sites = program.project().sites();
        String title = "Build for the " + other.name();
        if (sites.cpu() != null) {
            draft.fix(title, sites.cpu(), '"' + other.name() + '"');
        } else if (sites.end() != null) {
            draft.fix(title, sites.end(), "\ntarget { cpu \"" + other.name() + "\" }\n");
        }
    }

    private void reportNoForm(Chunk chunk, Mnemonic mnemonic) {
        String name = "`" + mnemonic.name() + "`";
        if (cpu.select(mnemonic, chunk.shape(), true) != null) {
            chunk.report(
                    findings,
                    Code.NO_SUCH_FORM,
                    name + " with " + chunk.shape().example()
                            + " needs its operand in the zero page; declare it in `.section zeropage`, or with `.ztemp`");
            return;
        }
        Set<String> forms = new LinkedHashSet<>();
        for (Opcode opcode : cpu.opcodes(mnemonic)) {
            forms.add(opcode.mode().shape().example());
        }
        String takes = forms.isEmpty() ? "" : "; it takes " + String.join(", ", forms);
        chunk.report(
                findings,
                Code.NO_SUCH_FORM,
                name + " has no form with " + chunk.shape().example() + takes);
    }

    private void checkAlternatives(Chunk chunk, List<Mnemonic> alternatives, Opcode own) {
        for (Mnemonic alternative : alternatives) {
            Opcode opcode = cpu.select(alternative, chunk.shape(), true);
            // The undocumented `nop #` is no reason to send anyone to another processor.
            if (opcode == null && !alternative.name().equals("nop")) {
                opcode = ofRelative(chunk, alternative, true);
            }
            boolean goesOn = alternative.flow() == Flow.NEXT || alternative.flow() == Flow.RETURN;
            if (alternative.number() != own.mnemonic().number()
                    && (opcode == null || opcode.size() != own.size() || !goesOn)) {
                chunk.report(
                        findings,
                        Code.ALT_WITHOUT_FORM,
                        "`.alt " + alternative.name()
                                + "` cannot take this instruction's place: it needs the same operand, and must go on or return");
            }
        }
    }
}
