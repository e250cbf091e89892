import { TextField } from "@/components/ui/field.tsx";

export function NewPasswordField({ label = "Password" }: { label?: string }) {
  return (
    <TextField
      label={label}
      name="password"
      type="password"
      autoComplete="new-password"
      hint="At least 8 characters."
      required
    />
  );
}

export function NewAccountFields({ invitee }: { invitee?: { name: string; email: string } }) {
  return (
    <>
      <TextField
        label="Name"
        name="name"
        autoComplete="name"
        defaultValue={invitee?.name}
        autoFocus={!invitee}
        required
      />
      <TextField
        label="Email"
        name="email"
        type="email"
        autoComplete="username"
        defaultValue={invitee?.email}
        readOnly={invitee !== undefined}
        hint="To sign in with. No mail is sent."
        required
      />
      <NewPasswordField />
    </>
  );
}
