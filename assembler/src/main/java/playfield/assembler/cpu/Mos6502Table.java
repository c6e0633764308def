package playfield.assembler.cpu;

import static java.util.Objects.requireNonNull;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The encodings of the 6502 family. A cell is a mode, an opcode, its cycles, and + if crossing a page costs one. */
final class Mos6502Table {
    enum Variant {
        NMOS,
        UNDOCUMENTED,
        CMOS
    }

    /** The modes as the tables spell them, in the order of {@link Mode}. */
    private static final List<String> MODES =
            List.of("im", "##", "zp", "zx", "zy", "ab", "ax", "ay", "ix", "iy", "iz", "ia", "ij", "re");

    private static final String COMMON = """
            adc ##:69:2 zp:65:3 zx:75:4 ab:6D:4 ax:7D:4+ ay:79:4+ ix:61:6 iy:71:5+
            and ##:29:2 zp:25:3 zx:35:4 ab:2D:4 ax:3D:4+ ay:39:4+ ix:21:6 iy:31:5+
            cmp ##:C9:2 zp:C5:3 zx:D5:4 ab:CD:4 ax:DD:4+ ay:D9:4+ ix:C1:6 iy:D1:5+
            eor ##:49:2 zp:45:3 zx:55:4 ab:4D:4 ax:5D:4+ ay:59:4+ ix:41:6 iy:51:5+
            lda ##:A9:2 zp:A5:3 zx:B5:4 ab:AD:4 ax:BD:4+ ay:B9:4+ ix:A1:6 iy:B1:5+
            ora ##:09:2 zp:05:3 zx:15:4 ab:0D:4 ax:1D:4+ ay:19:4+ ix:01:6 iy:11:5+
            sbc ##:E9:2 zp:E5:3 zx:F5:4 ab:ED:4 ax:FD:4+ ay:F9:4+ ix:E1:6 iy:F1:5+
            sta zp:85:3 zx:95:4 ab:8D:4 ax:9D:5 ay:99:5 ix:81:6 iy:91:6
            asl im:0A:2 zp:06:5 zx:16:6 ab:0E:6 ax:1E:7
            lsr im:4A:2 zp:46:5 zx:56:6 ab:4E:6 ax:5E:7
            rol im:2A:2 zp:26:5 zx:36:6 ab:2E:6 ax:3E:7
            ror im:6A:2 zp:66:5 zx:76:6 ab:6E:6 ax:7E:7
            dec zp:C6:5 zx:D6:6 ab:CE:6 ax:DE:7
            inc zp:E6:5 zx:F6:6 ab:EE:6 ax:FE:7
            bit zp:24:3 ab:2C:4
            cpx ##:E0:2 zp:E4:3 ab:EC:4
            cpy ##:C0:2 zp:C4:3 ab:CC:4
            ldx ##:A2:2 zp:A6:3 zy:B6:4 ab:AE:4 ay:BE:4+
            ldy ##:A0:2 zp:A4:3 zx:B4:4 ab:AC:4 ax:BC:4+
            stx zp:86:3 zy:96:4 ab:8E:4
            sty zp:84:3 zx:94:4 ab:8C:4
            jmp ab:4C:3 ia:6C:5 jsr ab:20:6 rts im:60:6 rti im:40:6 brk im:00:7 nop im:EA:2
            bpl re:10:2 bmi re:30:2 bvc re:50:2 bvs re:70:2 bcc re:90:2 bcs re:B0:2 bne re:D0:2 beq re:F0:2
            clc im:18:2 sec im:38:2 cli im:58:2 sei im:78:2 clv im:B8:2 cld im:D8:2 sed im:F8:2
            dex im:CA:2 dey im:88:2 inx im:E8:2 iny im:C8:2
            php im:08:3 plp im:28:4 pha im:48:3 pla im:68:4
            tax im:AA:2 tay im:A8:2 tsx im:BA:2 txa im:8A:2 txs im:9A:2 tya im:98:2
            """;

    /** Where several opcodes do the same, the assembler writes the first. */
    private static final String UNDOCUMENTED = """
            slo zp:07:5 zx:17:6 ab:0F:6 ax:1F:7 ay:1B:7 ix:03:8 iy:13:8
            rla zp:27:5 zx:37:6 ab:2F:6 ax:3F:7 ay:3B:7 ix:23:8 iy:33:8
            sre zp:47:5 zx:57:6 ab:4F:6 ax:5F:7 ay:5B:7 ix:43:8 iy:53:8
            rra zp:67:5 zx:77:6 ab:6F:6 ax:7F:7 ay:7B:7 ix:63:8 iy:73:8
            dcp zp:C7:5 zx:D7:6 ab:CF:6 ax:DF:7 ay:DB:7 ix:C3:8 iy:D3:8
            isc zp:E7:5 zx:F7:6 ab:EF:6 ax:FF:7 ay:FB:7 ix:E3:8 iy:F3:8
            sax zp:87:3 zy:97:4 ab:8F:4 ix:83:6
            lax ##:AB:2 zp:A7:3 zy:B7:4 ab:AF:4 ay:BF:4+ ix:A3:6 iy:B3:5+
            anc ##:0B:2 ##:2B:2 alr ##:4B:2 arr ##:6B:2 ane ##:8B:2 sbx ##:CB:2 sbc ##:EB:2
            sha ay:9F:5 iy:93:6 shx ay:9E:5 shy ax:9C:5 tas ay:9B:5 las ay:BB:4+
            nop im:1A:2 im:3A:2 im:5A:2 im:7A:2 im:DA:2 im:FA:2 ##:80:2 ##:82:2 ##:89:2 ##:C2:2 ##:E2:2
            nop zp:04:3 zp:44:3 zp:64:3 zx:14:4 zx:34:4 zx:54:4 zx:74:4 zx:D4:4 zx:F4:4
            nop ab:0C:4 ax:1C:4+ ax:3C:4+ ax:5C:4+ ax:7C:4+ ax:DC:4+ ax:FC:4+
            jam im:02:2 im:12:2 im:22:2 im:32:2 im:42:2 im:52:2 im:62:2 im:72:2 im:92:2 im:B2:2 im:D2:2 im:F2:2
            """;

    /** The additions, then the opcodes whose timing differs. */
    private static final String CMOS = """
            ora iz:12:5 and iz:32:5 eor iz:52:5 adc iz:72:5 sta iz:92:5 lda iz:B2:5 cmp iz:D2:5 sbc iz:F2:5
            stz zp:64:3 zx:74:4 ab:9C:4 ax:9E:5
            bit ##:89:2 zx:34:4 ax:3C:4+
            trb zp:14:5 ab:1C:6 tsb zp:04:5 ab:0C:6
            inc im:1A:2 dec im:3A:2 phx im:DA:3 phy im:5A:3 plx im:FA:4 ply im:7A:4 bra re:80:2 jmp ij:7C:6
            jmp ia:6C:6 asl ax:1E:6+ lsr ax:5E:6+ rol ax:3E:6+ ror ax:7E:6+
            """;

    private Mos6502Table() {}

    /** The variant's opcodes. Of two that do the same, the usual one comes first. */
    static Collection<Opcode> of(Variant variant) {
        Map<Integer, Opcode> opcodes = new LinkedHashMap<>();
        read(COMMON, opcodes);
        if (variant != Variant.NMOS) {
            read(variant == Variant.CMOS ? CMOS : UNDOCUMENTED, opcodes);
        }
        return opcodes.values();
    }

    private static void read(String table, Map<Integer, Opcode> into) {
        Mode[] modes = Mode.values();
        String name = "";
        for (String cell : table.strip().replace('\n', ' ').split(" ", -1)) {
            if (cell.length() == 3) {
                name = cell;
                continue;
            }
            int code = Integer.parseInt(cell, 3, 5, 16);
            Mnemonic mnemonic = requireNonNull(Mos6502Mnemonics.BY_NAME.get(name));
            Mode mode = modes[MODES.indexOf(cell.substring(0, 2))];
            into.put(code, new Opcode(code, mnemonic, mode, cell.charAt(6) - '0', cell.endsWith("+")));
        }
    }
}
