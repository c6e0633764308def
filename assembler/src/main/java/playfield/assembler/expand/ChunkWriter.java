package playfield.assembler.expand;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import playfield.assembler.bind.Binder;
import playfield.assembler.bind.Frame;
import playfield.assembler.cpu.Access;
import playfield.assembler.cpu.Mnemonic;
import playfield.assembler.cpu.OperandShape;
import playfield.assembler.finding.Code;
import playfield.assembler.finding.Findings;
import playfield.assembler.machine.Device;
import playfield.assembler.machine.Target;
import playfield.assembler.merge.SymbolTable;
import playfield.assembler.model.Chunk;
import playfield.assembler.model.Claim;
import playfield.assembler.model.IntList;
import playfield.assembler.model.Landmarks;
import playfield.assembler.model.Links;
import playfield.assembler.model.MacroUse;
import playfield.assembler.model.Mentions;
import playfield.assembler.model.Section;
import playfield.assembler.model.Term;
import playfield.assembler.result.SectionInfo;
import playfield.assembler.source.Span;
import playfield.assembler.syntax.Definition;
import playfield.assembler.syntax.Expr;
import playfield.assembler.syntax.ModuleSyntax;
import playfield.assembler.syntax.SectionSyntax;
import playfield.assembler.syntax.Statement;

/** Binds each statement's expressions, checks their types, and adds its Chunk to the program. */
final class ChunkWriter {
    private final SymbolTable table;
    private final Binder binder;
    private final Findings findings;
    final ChunkList chunks;
    final IntList labelPoints;
    final Mentions mentions;
    final Landmarks landmarks = new Landmarks();
    final List<Claim> claims = new ArrayList<>();
    final List<Links.Release> releases = new ArrayList<>();

    private @Nullable SectionSyntax syntax;
    private int section;
    private int first;
    private long work;
    private @Nullable WordPadding words;

    ChunkWriter(SymbolTable table, Binder binder, Findings findings) {
        this.table = table;
        this.binder = binder;
        this.findings = findings;
        int lines = 0;
        for (ModuleSyntax module : table.modules()) {
            lines += module.file().lineCount();
        }
        chunks = new ChunkList(lines + table.sectionCount());
        mentions = new Mentions(lines / 2);
        labelPoints = new IntList(2 * table.symbols().size());
        newLabels(table.symbols().size());
    }

    void open(int index, SectionSyntax opened) {
        section = index;
        syntax = opened;
        first = chunks.size();
        binder.takeUnchosen();
        Device device =
                table.project().burning().deviceAmong(opened.attributes().regions());
        words = device != null && device.width() > 1 ? new WordPadding(chunks) : null;
        if (opened.attributes().storage() == SectionSyntax.Storage.COPY) {
            add(
                    Chunk.Kind.RESERVATION,
                    opened.span(),
                    new Frame(0, opened.span().file()),
                    List.of(new Term.SizeOf(index - 1)),
                    null);
        }
    }

    Section close(int module, Section.Placement placement) {
        SectionSyntax closed = requireNonNull(syntax);
        padWord();
        boolean hasCode = false;
        boolean hasBytes = false;
        for (int point = first; point < chunks.size(); point++) {
            Chunk chunk = chunks.get(point);
            if (chunk.emitsBytes() && !hasBytes && closed.kind() == SectionInfo.Kind.TEMPORARY) {
                chunk.report(
                        findings, Code.BYTES_IN_TEMPORARY, "a Temporary shares its memory, so it holds only `.res`");
            }
            hasCode |= chunk.isCode();
            hasBytes |= chunk.emitsBytes();
        }
        chunks.add(Chunk.of(Chunk.Kind.END, section, closed.span(), null, List.of(), null));
        mentions.endSection();
        return new Section(
                section,
                module,
                closed,
                closed.kind(),
                closed.attributes(),
                first,
                chunks.size() - 1,
                placement,
                hasCode,
                hasBytes,
                binder.takeUnchosen());
    }

    int section() {
        return section;
    }

    /** A measure of what later passes will have to do. */
    long work() {
        return work;
    }

    /** Makes room for so many labels, and gives the number of the first. */
    int newLabels(int count) {
        for (int i = 0; i < count; i++) {
            labelPoints.add(-1);
        }
        return labelPoints.size() - count;
    }

    /** Forgets the points and the macro labels from so many on. */
    void takeBack(int points, int labels) {
        chunks.truncate(points);
        releases.removeIf(release -> release.point() > points);
        mentions.takeBack(points);
        landmarks.takeBack(points);
        labelPoints.truncate(labels);
    }

    private void padWord() {
        if (words != null) {
            words.pad();
        }
    }

    void release(String holder) {
        releases.add(new Links.Release(holder, chunks.size(), false));
    }

    void label(Definition label, Frame frame) {
        for (int i = releases.size() - 1; i >= 0 && releases.get(i).point() == chunks.size(); i--) {
            releases.set(i, new Links.Release(releases.get(i).holder(), chunks.size(), true));
        }
        padWord();
        if (label.kind() != Definition.Kind.BODY_LABEL) {
            labelPoints.set(table.id(frame.module(), label), chunks.size());
        } else if (frame.label(label) instanceof Term.Address address) {
            labelPoints.set(address.label(), chunks.size());
        }
    }

    Claim claim(Statement.Mark mark, Frame frame) {
        List<Integer> followers = new ArrayList<>();
        for (Expr.Name name : mark.followers()) {
            Term follower = binder.bind(name, frame);
            if (follower.section() >= 0) {
                followers.add(follower.section());
            } else if (follower.type() != Term.Type.BROKEN) {
                binder.fail(
                        Code.FOLLOWER_IS_NO_LABEL,
                        name,
                        frame,
                        "`.own` names the Proc, or a Label of the Section, whose code follows the address");
            }
        }
        if (!mark.root() && mark.followers().isEmpty()) {
            followers.add(section);
        }
        var claim = new Claim(claims.size(), mark, List.copyOf(followers), frame.use());
        claims.add(claim);
        return claim;
    }

    void instruction(Statement.Operation operation, Frame frame, @Nullable Claim claim) {
        OperandShape shape = isAccumulator(operation, frame) ? OperandShape.NONE : operation.shape();
        Term operand = Term.Broken.TERM;
        if (operation.several().size() > 1) {
            Expr extra = operation.several().get(1);
            binder.fail(
                    Code.SEVERAL_OPERANDS,
                    extra,
                    frame,
                    "an instruction has one operand, and only `x` or `y` may follow an address");
        } else if (shape != OperandShape.NONE) {
            operand = operand(requireNonNull(operation.only()), frame);
        }
        Chunk chunk = Chunk.instruction(
                section,
                operation.span(),
                frame.use(),
                requireNonNull(operation.mnemonic()),
                shape,
                operand,
                Chunk.Details.of(List.of(), claim, operation.alternatives()));
        add(chunk);
        mention(chunk, operand, true);
    }

    /** Whether the operand is {@code a} in a program that has no such Symbol, for an instruction that can work on A. */
    private boolean isAccumulator(Statement.Operation operation, Frame frame) {
        return requireNonNull(operation.mnemonic()).access() == Access.MODIFY
                && operation.shape() == OperandShape.DIRECT
                && (operation.only() != null
                                ? operation.only()
                                : operation.several().get(0))
                        instanceof Expr.Name name
                && table.meaning(frame.module(), name) == null
                && frame.span(name).text().equalsIgnoreCase("a");
    }

    private Term operand(Expr expression, Frame frame) {
        Term term = binder.bind(expression, frame);
        if (term instanceof Term.Text) {
            return binder.fail(
                    Code.OPERAND_TYPE,
                    expression,
                    frame,
                    "an operand is a number or an address; a single character is written in single quotes");
        }
        return term;
    }

    private Term requireByte(Term term, Expr expression, Frame frame) {
        if (term.type() != Term.Type.ADDRESS) {
            return term;
        }
        Span span = frame.span(expression);
        Findings.Draft draft = findings.report(
                Code.ITEM_TYPE,
                span,
                "this is an address, and one byte is wanted: `<" + span.text() + "` is its low byte, and `>"
                        + span.text() + "` its high one");
        MacroUse.explain(draft.replace(span, "<" + span.text()).replace(span, ">" + span.text()), frame.use());
        return Term.Broken.TERM;
    }

    void data(Statement.Data data, Frame frame, @Nullable Claim claim) {
        List<Term> terms = new ArrayList<>(data.items().size());
        for (int item = 0; item < data.items().size() && terms.size() <= Target.MEMORY_SIZE; item++) {
            Expr expression = data.items().get(item);
            int from = terms.size();
            binder.bindItem(expression, frame, terms);
            for (int i = from; i < terms.size(); i++) {
                if (!data.words()) {
                    terms.set(i, requireByte(terms.get(i), expression, frame));
                } else if (terms.get(i).type() == Term.Type.STRING) {
                    terms.set(
                            i,
                            binder.fail(
                                    Code.ITEM_TYPE,
                                    expression,
                                    frame,
                                    "`.word` takes numbers and addresses; text goes in `.byte`"));
                }
            }
        }
        add(data.words() ? Chunk.Kind.WORDS : Chunk.Kind.BYTES, data.span(), frame, List.copyOf(terms), claim);
    }

    void payload(Statement.Payload payload, Frame frame) {
        add(Chunk.Kind.BYTES, payload.span(), frame, List.of(new Term.Text(payload.bytes())), null);
    }

    void reserve(Statement.Reserve reserve, Frame frame) {
        Term size = binder.bind(reserve.size(), frame);
        if (size.type() == Term.Type.ADDRESS || size.type() == Term.Type.STRING) {
            size = binder.fail(
                    Code.NUMBER_REQUIRED, reserve.size(), frame, "a reservation's size is a number of bytes");
        }
        add(Chunk.Kind.RESERVATION, reserve.span(), frame, List.of(size), null);
    }

    void dispatch(Statement.Dispatch dispatch, Frame frame) {
        if (!table.project().target().cpu().hasDispatch()) {
            findings.report(Code.UNSUPPORTED, dispatch.span(), "`.dispatch` needs a processor of the 6502 family");
            return;
        }
        List<Term> targets = new ArrayList<>();
        for (Expr target : dispatch.targets()) {
            Term term = binder.bind(target, frame);
            boolean isSound = term.section() == section || term.type() == Term.Type.BROKEN;
            targets.add(
                    isSound
                            ? term
                            : binder.fail(
                                    term.section() < 0 ? Code.ITEM_TYPE : Code.DISPATCH_ELSEWHERE,
                                    target,
                                    frame,
                                    "`.dispatch` goes to labels of its own Proc or Section; put a `jmp` at one to go further"));
        }
        add(Chunk.Kind.DISPATCH, dispatch.span(), frame, List.copyOf(targets), null);
    }

    /** Adds an instruction of the assembler's own. Only a jump's operand counts as named. */
    void own(String name, OperandShape shape, Term operand, Span span, Frame frame) {
        Mnemonic mnemonic = requireNonNull(table.project().target().cpu().mnemonic(name));
        Chunk chunk = Chunk.instruction(section, span, frame.use(), mnemonic, shape, operand, Chunk.Details.NONE);
        add(chunk);
        if (shape == OperandShape.DIRECT) {
            mention(chunk, operand, true);
        }
    }

    /** Adds bytes of the assembler's own. */
    void ownBytes(List<Term> items, List<Term.Address> named, Span span) {
        Chunk chunk = Chunk.of(Chunk.Kind.BYTES, section, span, null, List.copyOf(items), null);
        add(chunk);
        for (Term.Address address : named) {
            mentions.add(chunks.size() - 1, chunk, address);
        }
    }

    private void add(Chunk.Kind kind, Span span, Frame frame, List<Term> terms, @Nullable Claim claim) {
        Chunk chunk = Chunk.of(kind, section, span, frame.use(), terms, claim);
        add(chunk);
        for (int i = 0; i < terms.size(); i++) {
            mention(chunk, terms.get(i), terms.size() == 1);
        }
    }

    private void add(Chunk chunk) {
        landmarks.add(chunks.size(), chunk);
        chunks.add(chunk);
    }

    /** Notes what a Term of the latest Chunk names, and the work of any but a lone, plain one. */
    private void mention(Chunk chunk, Term term, boolean isAlone) {
        boolean isNumber = term instanceof Term.Value || term instanceof Term.Broken;
        if (!isNumber) {
            mentions.add(chunks.size() - 1, chunk, term);
        }
        int weight = isNumber || term instanceof Term.Address ? 1 : term.weight();
        work += isAlone && weight == 1 ? 0 : weight;
    }
}
