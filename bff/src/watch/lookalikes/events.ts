import { Topic } from '../../platform/topic';

export const NEW_LOOKALIKES = new Topic<{ lookalikeIds: number[] }>();
