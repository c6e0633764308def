package playfield.assembler.emit;

import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Banking;
import playfield.assembler.machine.Board;
import playfield.assembler.machine.Container;
import playfield.assembler.machine.Pane;
import playfield.assembler.machine.Pool;
import playfield.assembler.machine.Range;
import playfield.assembler.machine.Storage;
import playfield.assembler.machine.Target;
import playfield.assembler.machine.Window;
import playfield.assembler.model.Program;
import playfield.assembler.model.Section;
import playfield.assembler.storage.Packed;
import playfield.assembler.storage.Payload;

/** Refuses bytes that the Container has no way to put in their place. */
public final class ContainerRules {
    /** The OS's disk parameters, and the sector that the boot loader is reading. */
    private static final Range LOADER_MEMORY = new Range(0x0300, 0x04FF);

    private final Program program;
    private final Banking banking;
    private final Contents contents;
    private final Findings findings;

    private ContainerRules(Program program, Contents contents, Findings findings) {
        this.program = program;
        this.banking = program.banking();
        this.contents = contents;
        this.findings = findings;
    }

    public static void check(Program program, Contents contents, Packed packed, Findings findings) {
        var rules = new ContainerRules(program, contents, findings);
        contents.banked().stream().map(Contents.Part::section).distinct().forEach(rules::pane);
        switch (program.target().container()) {
            case RAW -> rules.raw();
            case XEX -> rules.xex();
            case ATR -> rules.atr();
            case CAR -> rules.car(packed);
        }
    }

    private void pane(Section section) {
        Pane pane = banking.panes().get(section.placement().pane());
        Container container = program.target().container();
        String bytes = "`" + section.name() + "` has bytes in the Pane `" + pane.name() + "`, ";
        if (pane.pinned() != Window.NO_STATE) {
            findings.report(
                    Code.BYTES_IN_NAMED_STATE,
                    section.span(),
                    bytes + "whose state no loader fills; reserve with `.res`, and copy them there under `.with`");
        } else if (container == Container.ATR
                || (container == Container.CAR && pane.window() != banking.windowAt(Board.SWITCHED.first()))) {
            findings.report(
                    Code.BANK_NOT_FILLED,
                    section.span(),
                    bytes + "whose Bank `container " + container.word() + "` does not fill");
        }
    }

    private void raw() {
        if (contents.storage().size() > 0) {
            findings.report(
                    Code.UNSUPPORTED,
                    null,
                    "a raw image holds no storage, so its Phases cannot be loaded; name another `container`");
        }
    }

    private void xex() {
        if (contents.storage().size() > 0 && !banking.storage().isBanked()) {
            findings.report(
                    Code.XEX_WITHOUT_BANKS,
                    null,
                    "a `.xex` leaves later Phases in Banks, and this machine's storage is none; write `container atr`, or build for the 130XE");
        }
    }

    private void atr() {
        Storage storage = banking.storage();
        if (contents.storage().size() > 0 && storage.isBanked()) {
            findings.report(
                    Code.ATR_WITH_BANKS,
                    null,
                    "a diskette's storage is its sectors, and this machine's is Banks; write `container xex`");
        } else if (contents.storage().size() > 0 && storage.unitSize() != Target.MEMORY_SIZE) {
            findings.report(
                    Code.ATR_UNIT_SIZE,
                    null,
                    "a diskette's units have " + Target.MEMORY_SIZE + " bytes, and these have " + storage.unitSize());
        } else if (contents.storage().size() > Atr.MOST_STORAGE) {
            findings.report(
                    Code.BEYOND_LIMIT, null, "a diskette holds at most " + Atr.MOST_STORAGE + " bytes of storage");
        }
        for (Contents.Part part : contents.memory()) {
            if (LOADER_MEMORY.overlaps(
                    part.segment().address(), part.segment().bytes().size())) {
                findings.report(
                        Code.OVER_BOOT_LOADER,
                        part.section().span(),
                        "`" + part.section().name() + "` has bytes in " + LOADER_MEMORY
                                + ", which the boot loader is using");
            }
        }
    }

    private void car(Packed packed) {
        Pool rom = program.target().romPool();
        for (Contents.Part part : contents.memory()) {
            if (!rom.overlaps(part.segment().address(), 1)) {
                reportInRam(part.section(), "and a cartridge with no storage cannot put them there");
            }
        }
        for (Payload payload : packed.payloads()) {
            if (program.links().runTime().contains(payload.section().module())) {
                reportInRam(payload.section(), "and its Module runs before RAM is filled");
            }
        }
    }

    private void reportInRam(Section section, String why) {
        findings.report(
                Code.CARTRIDGE_BYTES_IN_RAM,
                section.span(),
                "`" + section.name() + "` has bytes in RAM, " + why + "; mark it `readonly`, or reserve with `.res`");
    }
}
