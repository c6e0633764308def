package playfield.assembler.cosmac;

import java.util.ArrayList;
import java.util.List;
import playfield.assembler.cpu.Access;
import playfield.assembler.cpu.Flow;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.Mode;
import playfield.assembler.cpu.Opcode;

/** The encodings of the 1802. Of two names for one opcode, the disassembler gives the first. */
final class Rca1802Table {
    /**
     * Name, first opcode, operand (register, port, at X, immediate, short or long address), what it does (reads,
     * writes, branches, jumps, calls, exits, stops), whether it changes DF, description.
     */
    private static final String ROWS = """
            idl 00 - s - Wait for DMA or an interrupt
            ldn 01 R r - Load D from where a register points
            inc 10 R - - Add one to a register
            dec 20 R - - Subtract one from a register
            br 30 S j - Branch within the page
            bq 31 S b - Branch within the page if Q is set
            bz 32 S b - Branch within the page if D is zero
            bdf 33 S b - Branch within the page if DF is set
            bpz 33 S b - Branch within the page if positive or zero (DF set)
            bge 33 S b - Branch within the page if greater or equal (DF set)
            b1 34 S b - Branch within the page if EF1 is asserted
            b2 35 S b - Branch within the page if EF2 is asserted
            b3 36 S b - Branch within the page if EF3 is asserted
            b4 37 S b - Branch within the page if EF4 is asserted
            skp 38 - - - Skip one byte
            nbr 38 S - - Never branch: skip the operand
            bnq 39 S b - Branch within the page if Q is clear
            bnz 3A S b - Branch within the page if D is not zero
            bnf 3B S b - Branch within the page if DF is clear
            bm 3B S b - Branch within the page if minus (DF clear)
            bl 3B S b - Branch within the page if less (DF clear)
            bn1 3C S b - Branch within the page unless EF1 is asserted
            bn2 3D S b - Branch within the page unless EF2 is asserted
            bn3 3E S b - Branch within the page unless EF3 is asserted
            bn4 3F S b - Branch within the page unless EF4 is asserted
            lda 40 R r - Load D from where a register points, and advance the register
            str 50 R w - Store D where a register points
            irx 60 - - - Add one to R(X)
            out 61 P r - Send the byte at R(X) to a port, and advance R(X)
            inp 69 P w - Read a port into D and the byte at R(X)
            ret 70 X e - Load X and P from the byte at R(X), advance R(X), and allow interrupts
            dis 71 X e - Load X and P from the byte at R(X), advance R(X), and block interrupts
            ldxa 72 X r - Load D from R(X), and advance R(X)
            stxd 73 X w - Store D at R(X), and move R(X) down
            adc 74 X r F Add the byte at R(X) and DF to D
            sdb 75 X r F Subtract D and the borrow from the byte at R(X), into D
            shrc 76 - - F Rotate D right through DF
            rshr 76 - - F Rotate D right through DF
            smb 77 X r F Subtract the byte at R(X) and the borrow from D
            sav 78 X w - Store T at R(X)
            mark 79 X w - Put X and P in T, push that by R2, and set X to P
            req 7A - - - Clear Q
            seq 7B - - - Set Q
            adci 7C I - F Add a value and DF to D
            sdbi 7D I - F Subtract D and the borrow from a value, into D
            shlc 7E - - F Rotate D left through DF
            rshl 7E - - F Rotate D left through DF
            smbi 7F I - F Subtract a value and the borrow from D
            glo 80 R - - Load D with a register's low byte
            ghi 90 R - - Load D with a register's high byte
            plo A0 R - - Put D in a register's low byte
            phi B0 R - - Put D in a register's high byte
            lbr C0 L j - Branch anywhere: br where the page allows
            lbq C1 L b - Branch anywhere if Q is set: bq where the page allows
            lbz C2 L b - Branch anywhere if D is zero: bz where the page allows
            lbdf C3 L b - Branch anywhere if DF is set: bdf where the page allows
            nop C4 - - - Do nothing for three cycles
            lsnq C5 - - - Skip two bytes if Q is clear
            lsnz C6 - - - Skip two bytes if D is not zero
            lsnf C7 - - - Skip two bytes if DF is clear
            lskp C8 - - - Skip two bytes
            nlbr C8 L - - Never branch: skip the operand
            lbnq C9 L b - Branch anywhere if Q is clear: bnq where the page allows
            lbnz CA L b - Branch anywhere if D is not zero: bnz where the page allows
            lbnf CB L b - Branch anywhere if DF is clear: bnf where the page allows
            lsie CC - - - Skip two bytes if interrupts are allowed
            lsq CD - - - Skip two bytes if Q is set
            lsz CE - - - Skip two bytes if D is zero
            lsdf CF - - - Skip two bytes if DF is set
            sep D0 R c - Make a register the program counter
            sex E0 R - - Make a register the index, R(X)
            ldx F0 X r - Load D from R(X)
            or F1 X r - OR the byte at R(X) into D
            and F2 X r - AND the byte at R(X) into D
            xor F3 X r - Exclusive-OR the byte at R(X) into D
            add F4 X r F Add the byte at R(X) to D
            sd F5 X r F Subtract D from the byte at R(X), into D
            shr F6 - - F Shift D right, bit 0 into DF
            sm F7 X r F Subtract the byte at R(X) from D
            ldi F8 I - - Load D with a value
            ori F9 I - - OR a value into D
            ani FA I - - AND a value into D
            xri FB I - - Exclusive-OR a value into D
            adi FC I - F Add a value to D
            sdi FD I - F Subtract D from a value, into D
            shl FE - - F Shift D left, bit 7 into DF
            smi FF I - F Subtract a value from D
            """;

    private Rca1802Table() {}

    /** Each mnemonic's opcodes: one, or one for each register or port that it takes. */
    static List<List<Opcode>> read() {
        List<List<Opcode>> table = new ArrayList<>();
        for (String row : ROWS.strip().split("\n", -1)) {
            String[] cells = row.split(" ", 6);
            char does = cells[3].charAt(0);
            Access access = does == 'w' ? Access.WRITE : does == 'r' || does == 'e' ? Access.READ : Access.NONE;
            String flags = cells[4].equals("F") ? "DF" : "";
            var mnemonic =
                    new Mnemonic(table.size(), cells[0], Flow.ofLetter(does), access, flags, cells[5], true, null);
            Mode mode = mode(cells[2].charAt(0));
            int first = Integer.parseInt(cells[1], 16);
            List<Opcode> opcodes = new ArrayList<>();
            for (int code = first; code <= (first | mode.selectorMask()); code++) {
                opcodes.add(new Opcode(code, mnemonic, mode, code >> 4 == 0xC ? 3 : 2, false));
            }
            table.add(List.copyOf(opcodes));
        }
        return table;
    }

    private static Mode mode(char operand) {
        return switch (operand) {
            case 'R' -> Mode.REGISTER;
            case 'P' -> Mode.PORT;
            case 'X' -> Mode.AT_X;
            case 'I' -> Mode.IMMEDIATE;
            case 'S' -> Mode.IN_PAGE;
            case 'L' -> Mode.HIGH_FIRST;
            default -> Mode.IMPLIED;
        };
    }
}
