package playfield.assembler.cpu;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The mnemonics of the 6502 family. */
final class Mos6502Mnemonics {
    /** Name, what it does (reads, writes, modifies, branches, jumps, calls, exits, stops), flags, description. */
    private static final String DOCUMENTED = """
            adc r NVZC Add memory and the carry to A
            and r NZ AND memory into A
            asl m NZC Shift left, bit 7 into the carry
            bcc b - Branch if the carry is clear
            bcs b - Branch if the carry is set
            beq b - Branch if equal (Z set)
            bit r NVZ Test memory against A; bits 7 and 6 go to N and V
            bmi b - Branch if minus (N set)
            bne b - Branch if not equal (Z clear)
            bpl b - Branch if plus (N clear)
            bra j - Branch always
            brk s I Software interrupt through the IRQ vector
            bvc b - Branch if overflow is clear
            bvs b - Branch if overflow is set
            clc - C Clear the carry
            cld - D Leave decimal mode
            cli - I Allow IRQs
            clv - V Clear overflow
            cmp r NZC Compare A with memory
            cpx r NZC Compare X with memory
            cpy r NZC Compare Y with memory
            dec m NZ Subtract one
            dex - NZ Subtract one from X
            dey - NZ Subtract one from Y
            eor r NZ Exclusive-OR memory into A
            inc m NZ Add one
            inx - NZ Add one to X
            iny - NZ Add one to Y
            jmp j - Jump
            jsr c - Call a subroutine
            lda r NZ Load A
            ldx r NZ Load X
            ldy r NZ Load Y
            lsr m NZC Shift right, bit 0 into the carry
            nop r - Do nothing
            ora r NZ OR memory into A
            pha - - Push A
            php - - Push the flags
            phx - - Push X
            phy - - Push Y
            pla - NZ Pull A
            plp - NVDIZC Pull the flags
            plx - NZ Pull X
            ply - NZ Pull Y
            rol m NZC Rotate left through the carry
            ror m NZC Rotate right through the carry
            rti e NVDIZC Return from an interrupt
            rts e - Return from a subroutine
            sbc r NVZC Subtract memory and the borrow from A
            sec - C Set the carry
            sed - D Enter decimal mode
            sei - I Block IRQs
            sta w - Store A
            stx w - Store X
            sty w - Store Y
            stz w - Store zero
            tax - NZ Copy A to X
            tay - NZ Copy A to Y
            trb m Z Clear in memory the bits that are set in A
            tsb m Z Set in memory the bits that are set in A
            tsx - NZ Copy the stack pointer to X
            txa - NZ Copy X to A
            txs - - Copy X to the stack pointer
            tya - NZ Copy Y to A
            """;

    private static final String UNDOCUMENTED = """
            alr r NZC AND a value into A, then shift A right
            anc r NZC AND a value into A, and copy bit 7 to the carry
            ane r NZ Load A with A AND X AND a value (unstable)
            arr r NVZC AND a value into A, then rotate A right
            dcp m NZC Subtract one from memory, then compare A with it
            isc m NVZC Add one to memory, then subtract it from A
            jam s - Stop the processor until a reset
            las r NZ Load A, X and the stack pointer with memory AND the stack pointer
            lax r NZ Load A and X (the immediate form is unstable)
            rla m NZC Rotate memory left, then AND it into A
            rra m NVZC Rotate memory right, then add it to A
            sax w - Store A AND X
            sbx r NZC Load X with A AND X, less a value
            sha w - Store A AND X AND the address's high byte plus one (unstable)
            shx w - Store X AND the address's high byte plus one (unstable)
            shy w - Store Y AND the address's high byte plus one (unstable)
            slo m NZC Shift memory left, then OR it into A
            sre m NZC Shift memory right, then exclusive-OR it into A
            tas w - Set the stack pointer to A AND X, then store as sha does (unstable)
            """;

    /** Name, branch or jump, short form, description. */
    private static final String TWO_SIZES = """
            jcc b bcc Jump if the carry is clear: bcc where it reaches, otherwise five bytes
            jcs b bcs Jump if the carry is set: bcs where it reaches, otherwise five bytes
            jeq b beq Jump if equal: beq where it reaches, otherwise five bytes
            jne b bne Jump if not equal: bne where it reaches, otherwise five bytes
            jmi b bmi Jump if minus: bmi where it reaches, otherwise five bytes
            jpl b bpl Jump if plus: bpl where it reaches, otherwise five bytes
            jvc b bvc Jump if overflow is clear: bvc where it reaches, otherwise five bytes
            jvs b bvs Jump if overflow is set: bvs where it reaches, otherwise five bytes
            jmpcc j bcc Jump, knowing that the carry is clear: bcc where it reaches, otherwise jmp
            jmpcs j bcs Jump, knowing that the carry is set: bcs where it reaches, otherwise jmp
            jmpeq j beq Jump, knowing that Z is set: beq where it reaches, otherwise jmp
            jmpne j bne Jump, knowing that Z is clear: bne where it reaches, otherwise jmp
            jra j bra Jump always: bra where it reaches, otherwise jmp
            """;

    static final Map<String, Mnemonic> BY_NAME = read();
    static final List<Mnemonic> ALL = List.copyOf(BY_NAME.values());

    private Mos6502Mnemonics() {}

    private static Map<String, Mnemonic> read() {
        Map<String, Mnemonic> mnemonics = new LinkedHashMap<>();
        read(DOCUMENTED, true, mnemonics);
        read(UNDOCUMENTED, false, mnemonics);
        read(TWO_SIZES, true, mnemonics);
        return Collections.unmodifiableMap(mnemonics);
    }

    private static void read(String table, boolean reserved, Map<String, Mnemonic> into) {
        for (String row : table.strip().split("\n", -1)) {
            String[] cells = row.split(" ", 4);
            Mnemonic shortForm = into.get(cells[2]);
            String flags = shortForm != null || cells[2].equals("-") ? "" : cells[2];
            char does = cells[1].charAt(0);
            into.put(
                    cells[0],
                    new Mnemonic(
                            into.size(),
                            cells[0],
                            Flow.ofLetter(does),
                            access(does),
                            flags,
                            cells[3],
                            reserved,
                            shortForm));
        }
    }

    private static Access access(char does) {
        return switch (does) {
            case 'r' -> Access.READ;
            case 'w' -> Access.WRITE;
            case 'm' -> Access.MODIFY;
            default -> Access.NONE;
        };
    }
}
