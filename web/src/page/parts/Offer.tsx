// The question whether to keep a word file.
import type { OfferView } from "../../generated/views";
import { perform } from "../actions";
import { Buttons, Chooser, Field, Note, Text } from "./controls";
import { Dialog } from "./Dialog";

export function Offer({ view }: { view: OfferView }) {
  return (
    <Dialog title={view.heading} onClose={() => perform(view.close)}>
      <div class="stack" role="status">
        {view.found.map((text) => (
          <Text view={text} />
        ))}
      </div>
      {view.questions.map(({ label, chooser }) => (
        <div key={chooser.id}>
          <Note text={label} />
          <Chooser view={chooser} label={label} />
        </div>
      ))}
      {view.fields.map((field) => (
        <Field key={field.id} view={field} />
      ))}
      {view.outcome.map((text) => (
        <Text view={text} />
      ))}
      <Buttons views={view.buttons} />
    </Dialog>
  );
}
