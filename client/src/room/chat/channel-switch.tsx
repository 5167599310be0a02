import '../../ui/choices.css';
import { useId } from 'preact/hooks';
import { partText } from '../../words/page-words.ts';

interface ChannelSwitchProps {
  teamName: string;
  isToTeam: boolean;
  onChange(isToTeam: boolean): void;
}

export function ChannelSwitch({ teamName, isToTeam, onChange }: ChannelSwitchProps) {
  const name = useId();
  return (
    <fieldset class="chat-channels">
      <legend class="unseen">{partText('chat.to')}</legend>
      {[false, true].map((isTeam) => (
        <label key={isTeam} class="choice">
          <input type="radio" name={name} checked={isTeam === isToTeam} onChange={() => onChange(isTeam)} />
          {isTeam ? teamName : partText('chat.everyone')}
        </label>
      ))}
    </fieldset>
  );
}
