/** Kept apart from the product's own table, so that a mistake there shows as a rejection here. */
export interface ModelRules {
  window: number;
  maxOutput: number;
  minCachedTokens: number;
  effort: boolean;
  forcedTools: boolean;
  thinkingTypes: string[];
}

const CURRENT: ModelRules = {
  window: 1_000_000,
  maxOutput: 128_000,
  minCachedTokens: 512,
  effort: true,
  forcedTools: false,
  thinkingTypes: ['adaptive'],
};
const OLDER = { ...CURRENT, forcedTools: true, thinkingTypes: ['adaptive', 'disabled'] };
const BUDGETED = { ...OLDER, thinkingTypes: ['adaptive', 'disabled', 'enabled'] };

const MODELS = new Map<string, ModelRules>([
  ['claude-fable-5-2', CURRENT],
  ['claude-fable-5-1', CURRENT],
  ['claude-fable-5', { ...CURRENT, forcedTools: true }],
  ['claude-opus-5-6', CURRENT],
  ['claude-opus-5-5', CURRENT],
  ['claude-opus-5', OLDER],
  ['claude-opus-4-8', { ...OLDER, minCachedTokens: 1024 }],
  ['claude-opus-4-7', { ...OLDER, minCachedTokens: 2048 }],
  ['claude-opus-4-6', { ...BUDGETED, minCachedTokens: 4096 }],
  ['claude-sonnet-5-6', CURRENT],
  ['claude-sonnet-5-5', { ...CURRENT, thinkingTypes: ['adaptive', 'between_tools'] }],
  ['claude-sonnet-5', { ...OLDER, minCachedTokens: 1024 }],
  ['claude-sonnet-4-6', { ...BUDGETED, minCachedTokens: 1024 }],
  ['claude-haiku-5-5', OLDER],
  [
    'claude-haiku-4-5',
    {
      window: 200_000,
      maxOutput: 64_000,
      minCachedTokens: 4096,
      effort: false,
      forcedTools: true,
      thinkingTypes: ['disabled', 'enabled'],
    },
  ],
]);

/** Undefined for an unknown or retired model. */
export const rulesOf = (model: string): ModelRules | undefined =>
  MODELS.get(model.replace(/-\d{8}$/, ''));
