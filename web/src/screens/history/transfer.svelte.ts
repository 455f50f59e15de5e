/** An export or an import from the History page, and where it has got to. */
import { engine } from "../../hosts/device/engine.svelte";
import { download } from "../../ui/files";
import { today } from "../../text/days";
import { tally } from "../scorekeeper/sums";
import { exportAll } from "../../storage/export";
import { Refusal, type Person } from "../../storage/file";
import { importAll, type Questions, type Report } from "../../storage/import";
import { settings } from "../../storage/settings.svelte";
import { summarise } from "../../hosts/device/summaries";

type Stage =
  | { kind: "checking"; share: number }
  | { kind: "asking"; people: Person[]; answer: (seat: number) => void; cancel: () => void }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "imported"; report: Report; settings?: "taken" | "kept" }
  | { kind: "incomplete" };

export class Transfer {
  stage = $state.raw<Stage>();
  /** Counts the imports that have changed anything stored. */
  imports = $state(0);

  async export(): Promise<void> {
    const { file, isWhole } = await exportAll();
    download(`hukum-${today()}${isWhole ? "" : "-incomplete"}.json`, file);
    if (this.#isImporting) return;
    this.stage = isWhole ? undefined : { kind: "incomplete" };
  }

  async import(file: File): Promise<void> {
    if (this.#isImporting) return;
    this.stage = { kind: "checking", share: 0 };
    try {
      this.stage = { kind: "imported", report: await importAll(file, this.#questions) };
      this.imports++;
    } catch (error) {
      this.stage = error instanceof Refusal ? { kind: "refused", refusal: error } : undefined;
      if (!this.stage) throw error;
    }
  }

  answerOffer(answer: "taken" | "kept"): void {
    if (this.stage?.kind !== "imported") return;
    if (answer === "taken") Object.assign(settings, this.stage.report.offer);
    this.stage = { ...this.stage, settings: answer };
  }

  get #isImporting(): boolean {
    return this.stage?.kind === "checking" || this.stage?.kind === "asking";
  }

  #questions: Questions = {
    summarise,
    course: async (record) => {
      const reply = await engine.call({ op: "course", record }, "archive");
      return reply.type === "course" ? reply.steps : null;
    },
    addsUp: async (sheet) => (await tally(sheet)).type === "tallied",
    whoseSeat: (people) =>
      new Promise<number>((answer, reject) => {
        const cancel = () => reject(new Refusal("cancelled"));
        this.stage = { kind: "asking", people, answer, cancel };
      }).finally(() => (this.stage = { kind: "checking", share: 0 })),
    progress: (share) => (this.stage = { kind: "checking", share }),
  };
}
